lists:
  near: {1: "tomorrow['s]", -1: "yesterday['s]", 2: "[the] day after tomorrow", -2: "[the] day before yesterday"}
  holiday:  # month-day; with a weekday, the first such from that date
    1-1: "[the] new year['s] [day]"
    2-14: "[saint|st] valentine's [day]"
    3-17: "(saint|st) patrick's [day]"
    4-1: "april fool's [day]"
    10-31: halloween
    11-5: "(bonfire|guy fawkes) night"
    11-22-thursday: "thanksgiving [day]"
    12-24: "(christmas|xmas) eve"
    12-25: "(christmas|xmas) [day]"
    12-26: boxing day
    12-31: "new year's eve|the (end|last day) of the year"
  year_end: {12-31: "(the|this) year"}
  weekend: {saturday: "the weekend"}
  step: {day: "day[s]", week: "week[s]", fortnight: "fortnight[s]", month: "month[s]", year: "year[s]"}
  ago: {-1: ago}
  years_ahead: {0: this year, 1: next year, -1: last year}
  months_ahead: {0: this month, 1: next month, -1: last month}
  was: {"yes": "was|did"}
  last: {"yes": last}

rules:
  steps: "({0..1000000:steps}|{count:steps}) {step}"
  of_year: "[in] {1000..2999:year}|{years_ahead}"
  nth: "the ({ordinal:day}|{1..31:day} (st|nd|rd|th)) [[of] {months_ahead}]"
  named: "(<date>|{holiday}) [<of_year>]|<nth>|[{next}|{last:past}|{next_week:next} [on]] {weekday} [{next_week:next}]"
  day: "[for|of|on] ({near:days_ahead}|<named>)|in <steps> [time|from (now|today)]|<steps> (from (now|today)|{ago:way})"
  what: "(day|date|week day|day of the (week|month)|day and date|month and day)"
  be: "is|will|does|would|{was:past}"
  until: "until|till|to|before"

intents:
  tell_other_day:
    - "[<tell>] (what|which) <what> (<be> [it]|it <be>) [going to|gonna] [be] <day> [be|fall] [on]"
    - "[<tell>] [what's|what <be>] [be] ([the] <what> [[it] <be> [be]] <day>|{near:days_ahead} <what>) [be]"
    - "[<tell>] what (the <what> <be> [be]|will the <what> be) <day>"
    - "<day> (is (what|which) <what>|what <what> <be> it [be]|what <be> the <what> [be])"
    - "(when's|when {was:past}) ({holiday} [<of_year>]|<nth>|{next} {weekday})"
    - "(where|when) <be> (<date>|{holiday}|<nth>) (fall|land) [{months_ahead}]"
    - "<be> (<date>|{holiday}|<nth>) [fall] [on] a {weekday:supposed}"
  days_until:
    - "how (many [more] (days|sleeps)|long) [is it|are there|is there] [left|to go] <until> (<named>|{weekend:weekday})"
    - "[<tell>] [the number of] (days|sleeps) (until|till) <named>|how far (away|off) is (<date>|{holiday})"
    - "how many days [are|are there] left [in|of] {year_end:holiday}"
    - "how (many days|long) ago {was:past} <named>"
  what_about_day:
    - "[no] (and|what about|how about|i said|i meant) [<until>] <day>"

answers:
  which_day:
    - "<day>"

eras: {}
