replies:
  time: It's {time}.
  date: It's {weekday}, {date}.
  date_and_time: It's {time} on {weekday}, {date}.
  weekday: It's {weekday}.
  month: It's {month}.
  year: It's {year}.
  future_day: That's {weekday}, {date}.
  past_day: That was {weekday}, {date}.
  time_there: It's {time} in {place}.
  date_and_time_there: In {place}, it's {time} on {weekday}, {date}.
  which_city: There are several time zones in {place}. Which city?
  unknown_zone: I don't know the time zone {name}.
  is_today: That's today!
  is_tomorrow: That's tomorrow, {weekday}, {date}.
  days_off: That's in {days} days, on {weekday}, {date}.
  days_ago: That was {days} days ago, on {weekday}, {date}.
  no_such_day: There's no such day in my calendar.
  which_day: Which day?
  future_time: It will be {time}.
  past_time: It was {time}.
  time_on_day: "{time} {day}"
  time_until: It's {wait} until {time}.
  here: our time zone
  converted_same_day: "{time} in {origin} is {other} in {place}."
  converted_day_before: "{time} in {origin} is {other} the day before in {place}."
  converted_day_after: "{time} in {origin} is {other} the next day in {place}."
  ahead: "{place} is {gap} ahead of {origin}."
  behind: "{place} is {gap} behind {origin}."
  same_time: It's the same time in {place} as in {origin}.
