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
  next: {following: "next", coming: "this [coming]"}
  next_week: {week: "next week"}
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
  every: {daily: "every|each"}
  week_part: {weekdays: "(week|work) day", weekends: weekend}
  repeat:
    daily: "(every|each) [single] day|daily"
    weekdays: "(every|each) (week|work|working) day|[on] (week|work) days|[every|from|on] monday (to|through|thru) friday"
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
    - "{number:hour} (<oclock>|{half})"
    - "[12|twelve|<past_or_to>] {named_time}"
  day_of_month: "[the] ({ordinal:day}|{1..31:day} [st|nd|rd|th])"
  date: "{month} <day_of_month>|<day_of_month> [of] {month}"
  more_days: "[and] [on] {weekday:repeat}[s]"
  repeating:
    - "{repeat}|{every:repeat} {half}"
    - "((every|each) [week on] {weekday:repeat}|[on] {weekday:repeat}s) [<more_days>] [<more_days>] [<more_days>] [<more_days>] [<more_days>]"
  one_day:
    - "{days_ahead}|in {1..366:days_ahead} days|[on] [{weekday}] <date>|on the ({ordinal:day}|{1..31:day} (st|nd|rd|th))"
    - "[on|[on] {next}|{next_week:next} [on]] {weekday} [{next_week:next}]"
  days: "(<one_day>|<repeating>) [{half}]|{this_half}|in the {half}"
  at: "(at|by) [<roughly>] <clock>|around <clock>"
  moment: "<days> [<at>]|<at> [<days>] [<days>]"
  later: "(in|after) [<roughly>] [<roughly>] {duration} [time|from now]|{duration} from now"
