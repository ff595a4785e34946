date: "{month} {day}, {year}"
date_without_year: "{month} {day}"
near_days: {-1: yesterday, 0: today, 1: tomorrow}
on_day: "on {day}"
time: "{hour12}:{minute:02} {half}"
time_on_the_hour: "{hour12} {half}"
halves_of_the_day: [AM, PM]
units:
  day: ["{} day", "{} days"]
  hour: ["{} hour", "{} hours"]
  minute: ["{} minute", "{} minutes"]
  second: ["{} second", "{} seconds"]
space: " "
comma: ", "
and: " and "
or: " or "
