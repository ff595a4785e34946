# Times of day, days and repeats, for the sentences about timers, alarms and reminders.
# robot/kit/moments.py reads the slots.
lists:
  half:
    am: "am|[in the] morning"
    pm: "pm|[in the] (afternoon|evening)"
    night: "[at|in the] night"
  this_half: {am: "this morning", pm: "this (afternoon|evening)", night: "tonight"}
  named_time: {"12:00": "noon|midday", "24:00": "midnight"}
  part_of_hour: {15: "[a] quarter", 30: "half"}
  days_ahead: {0: "today", 1: "tomorrow", 2: "[the] day after tomorrow"}
  weekday: {monday: monday, tuesday: tuesday, wednesday: wednesday, thursday: thursday, friday: friday, saturday: saturday, sunday: sunday}
  short_day: {monday: mon, tuesday: "tue[s]", wednesday: "wed[s]", thursday: "thu|thur[s]", friday: fri, saturday: sat, sunday: sun}
  months_on: {1: next month}
  next: {following: "next", coming: "this [coming]"}
  next_week: {week: "next week", week_after: "[in|of] the week after next"}
  after_next: {after_next: "after next"}
  week_on: {7: week, 14: fortnight}  # as in "Friday week"
  month:
    {1: january, 2: february, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august,
     9: september, 10: october, 11: november, 12: december}
  ordinal:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
     10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth,
     16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth,
     21: twenty first, 22: twenty second, 23: twenty third, 24: twenty fourth, 25: twenty fifth,
     26: twenty sixth, 27: twenty seventh, 28: twenty eighth, 29: twenty ninth, 30: thirtieth,
     31: thirty first}
  weeks_ahead: {7: "(a|one|1) week", 14: "(two|2) weeks|a fortnight", 21: "(three|3) weeks", 28: "(four|4) weeks"}
  named_day:
    {1-1: "new year's day", 12-24: "christmas eve", 12-25: "christmas day", 12-31: "new year's eve",
     month_end: "the (last day|end) of (the|this) month"}
  half_past: {30: half}
  cycle: {minute: "minute[s]|min[s]", hour: "hour[s]", day: "day[s]", week: "week[s]", month: "month[s]", year: "year[s]"}
  each_cycle: {hour: hourly, week: weekly, month: monthly, year: "yearly|annually"}
  other: {2: "other|second|alternate"}
  fortnight: {2: "fortnightly|every fortnight"}
  half_hour: {30: "every half [an] hour"}
  # A dash takes no words. These fill a slot that the words around them imply.
  in_minutes: {minute: "-"}
  in_weeks: {week: "-"}
  in_months: {month: "-"}
  two: {2: "-"}
  last: {-1: last}
  oops: {"yes": "(no|wait|sorry|actually|oops) [no|wait|sorry|actually] [i mean[t]|make (it|that)]|i mean[t]|[or] rather|make (it|that)|scratch that"}
  also: {"yes": "and [also|again|then|another [one]|one]"}
  every: {daily: "every|each"}
  week_part: {weekdays: "(week|work) day", weekends: weekend}
  repeat:
    daily: "(every|each) [single] day|daily"
    weekdays: "(every|each) (week|work|working|school) day|[on] (week|work|school) days|[every|from|on] (monday|mon) (to|through|thru) (friday|fri)"
    weekends: "(every|each) weekend|[on|at] [the] weekends"

rules:
  oclock: "o'clock"
  half_said: "{half} [{half}]"
  minutes: "{10..59:minute}|(oh|o|zero) {1..9:minute}|hundred"
  past_or_to:
    - "({part_of_hour:minute}|{1..30:minute} [minute[s]]) (past|after)"
    - "({part_of_hour:minutes_to}|{1..30:minutes_to} [minute[s]]) (to|till|before)"
  clock:
    - "({clock_digits:clock}|{0..24:hour} [<minutes>]|<past_or_to> {0..24:hour}) [<oclock>] [<half_said>] [sharp]"
    - "{half_past:minute} {1..12:hour} [<half_said>]"
    - "{number:hour} (<oclock>|{half})"
    - "[12|twelve|<past_or_to>] {named_time}"
  day_of_month: "[the] ({ordinal:day}|{1..31:day} [st|nd|rd|th])"
  date: "{month} <day_of_month>|<day_of_month> [of] {month}"
  more_days: "[and] [on] {weekday:repeat}[s]"
  in_short: "[and] {short_day:repeat}"
  short_days: "[on|every] {short_day:repeat} <in_short> [<in_short>] [<in_short>] [<in_short>] [<in_short>]|every {short_day:repeat}"
  repeating:
    - "{repeat}|{every:repeat} {half}"
    - "((every|each) [week on] {weekday:repeat}|[on] {weekday:repeat}s) [<more_days>] [<more_days>] [<more_days>] [<more_days>] [<more_days>]"
  nth: "[the] ({ordinal:nth}|{1..31:nth} (st|nd|rd|th)|{last:nth})"
  nths: "<nth> [and <nth>] [day[s]|{weekday:repeat}[s]]"
  cycle:
    - "(every|each) [{1..999:cycle_count}|{other:cycle_count}] {cycle}|once (a|an) {cycle}|{each_cycle:cycle}"
    - "{half_hour:cycle_count} {in_minutes:cycle}|{fortnight:cycle_count} {in_weeks:cycle}"
    - "(every {other:cycle_count}|[on] alternate {two:cycle_count}) {in_weeks:cycle} {weekday:repeat}[s] [<more_days>]"
    - "[on|every] <nths> (of|in) (every|each) [{1..12:cycle_count}|{other:cycle_count}] month[s] {in_months:cycle}"
    - "[on|every] <nth> [and <nth>] {weekday:repeat}[s] (of|in) the month {in_months:cycle}"
    - "((every|each) month|monthly) {in_months:cycle} on <nths>"
  left_out: "{weekday:but}[s]|{week_part:but}[s]"
  except: "(except|but|excluding|apart from|other than|[but] not) [for] [on|at] [the] <left_out> [[and|or] [on] <left_out>] [[and|or] <left_out>]"
  one_day:
    - "in {weeks_ahead:days_ahead} [time]|(on|at) {named_day}"
    - "{days_ahead}|in {1..366:days_ahead} days|[on] [{weekday}] <date>|on the ({ordinal:day}|{1..31:day} (st|nd|rd|th))"
    - "[on|[on] {next}|{next_week:next} [on]] {weekday} [{next_week:next}]"
    - "[in] {weeks_ahead:days_on} ((on|from) [this] {weekday}|[from] {days_ahead})"
    - "[on] ({weekday} ({week_on:days_on}|in {weeks_ahead:days_on} [time])|[the] {weekday} {after_next:next})"
  days: "(<one_day>|<repeating>) [{half}]|{this_half}|in the {half}"
  # Those on which something can ring, as against those that can be asked about.
  ringing_days:
    - "<days> [<except>]"
    - "(<short_days>|on {short_day:weekday}|[on] <day_of_month> [of] {months_on}) [{half}]"
    - "<cycle> [{half}] [<days>] [<except>]|<days> <cycle>"
  at:
    - "(at|by) [<roughly>] <clock>|around <clock>"
    - "{1..30:minutes_to} minute[s] before {1..12:hour} [<oclock>] [<half_said>]"
  starting: "(starting|beginning|from) (<one_day> [<at>]|[at] <clock> [<one_day>])"
  moment:
    - "<ringing_days> [<at> [<except>|<cycle>]]|<at> [<ringing_days>|<except>] [<days>]"
    - "{short_day:weekday} [{half}] <at>"
    - "[<at>] <cycle> [<days>] [<at>] <starting>"
  later: "(in|after) [<roughly>] [<roughly>] {duration} [time|from now]|{duration} from now"

# The dash of "Mon-Fri", which templates cannot see.
dash_between_days: '(?i)\b(?:mon|tue|wed|thu|fri|sat|sun)\w* ?[-–—] ?(?=mon|tue|wed|thu|fri|sat|sun)'
