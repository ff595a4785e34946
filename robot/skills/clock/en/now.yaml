examples: ["What time is it?", "How many days until Christmas?", "What's the time in London?"]

rules:
  a_date: "<date>|the ({ordinal}|{1..31:day} (st|nd|rd|th))"
  a_weekday: "[a] {weekday}"
  now: "[right] now|currently|at (the|this) [very] moment|at present|exactly|today|for today|of today|of the day|[right] here|at home|again"
  there: "[over] (in|at|for) [the] {name:place}"
  when_where: "[<now>] [<there>] [<now>]"
  ask: "[<tell>] [what's|what are|what]"
  the: "[the] [now|current|exact|present|correct|local|actual|full|today['s]] [local]"
  it_is: "is it|it's|it (currently|now) is|is this|this is|do you have|have you got|do we have|are we (in|on|at)|we are (in|on)"
  is_today: "<it_is>|is today|today is|is"
  what: "[<tell>] (what|which)"
  date: "[calendar] date|day and [the] date|date and [the] day|day of the month|(day|date) [and] month [[and] year]|month and [the] (day|date)|date and year|month (day|date) and year"
  weekday: "day of [the] week|week day|day"

intents:
  tell_time:
    - "<ask> <the> [clock] time [of day] [like|is|is it|it's] <when_where>"
    - "<what> (time|hour) [of day] <it_is> <when_where>"
    - "(have you got|you got|got) the time|time check|what does (the|your) clock say|how late is it"
    - "(<ask> <the> time|<what> time <it_is>) (in|on|by) [the|your|my] (clock|watch)"
    - "is it <clock> (yet|already|now)|<ask> <the> time (where i am|in my (area|city|time zone|location))"
    - "<ask> <the> {name:place}['s] [current|local] time [<now>]"
    - "[<tell>] what time would it be <when_where>"
    - "in [the] {name:place} (what's the [current] time|what time is it) [<now>]"
  tell_date:
    - "<ask> <the> <date> [is|is it|it's|is today] <when_where>"
    - "<what> <date> <is_today> <when_where>"
    - "[<tell>] (what's today|what today is)|today is [(what|which) (date|day)]|<ask> [the] today['s] day"
    - "<what> day <is_today> <when_where>"
    - "<ask> the [current] day [is] <when_where>"
    - "is (it|today|(today's|the) date) <a_date> [or <a_date>] [today|already|yet]"
  tell_date_and_time:
    - "<ask> <the> ((date|day) [and] <the> time|time and <the> (date|day)) [<is_today>] <when_where>"
  tell_weekday:
    - "<what> <weekday> <is_today> <when_where>"
    - "<ask> <the> (day of [the] week|week day) <when_where>"
    - "is (it|today) <a_weekday> [or <a_weekday>] [today|already|yet]"
  tell_month:
    - "<what> month [of the year] (<it_is>|is today) [<now>]|<ask> the [current] month [<now>]"
  tell_year:
    - "<what> year <it_is> [<now>]|<ask> the [current] year [<now>]"
  what_about_place:
    - "[no] (and|what about|how about|i said|i meant) ([in] [the] {name:place}|here)"

answers:
  which_city:
    - "[in] {name:place}"
