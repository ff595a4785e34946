guessing:
  hint: what time is it in Paris
  cue: '\b(time|date|days?|hours?|month|year|today|tomorrow|\w+day)\b|zone'
  undecided: [timezone, next_holiday]
  beyond: [datetime_convert]
  not_ours: '\b(weather|climate|forecast|sunny|rainy|outside|outwards|miles|nearest)\b'
  guesses:
    tell_time:
      cue: '\b(time|hour|clock|late)\b'
      labels: [datetime_query, time, datetime_convert]
      examples:
        - "(any idea|got any idea|no idea|remind me|can you check) what (time it is|the time is) [in {name}]"
        - "(what's the time|what time do you make it|have you the time|is it late|time please) [at the moment|over in {name}]"
      spot:
        here: "at (the moment|present|home)|[right] here|on (your|the) (watch|clock)|in (my|our) [current] (area|city|town|time zone|location)|where (i am|we are)"
      blocked_by: '\b(change|convert|switch|set|update|difference|between|if|when|will|was|until|left|long|many|open|close|start|does)\b'
      ask: the time
    tell_date:
      cue: '\b(date|day|month|year)\b|\bwhat.*\btoday\b'
      hint: what's the date
      labels: [datetime_query, date]
      like: [tell_weekday, tell_date_and_time]
      examples:
        - "(remind me|any idea|i've lost track of|i forget) what (day|date) (it is|we're on)|what's the date again"
        - "(i need|give me|i'd like) (information|details|info) (on|about) today's date|remind me of (the|today's) date"
      blocked_by: >-
        (?x) \b(tomorrow|yesterday|next|last|from|ago|after|before|will|was|when|many|long|falls?|this\ year|(mon|tues|wednes|thurs|fri|satur|sun)day
        |\w+(?<!mon)(?<!wi)th|first|second|third|\d\w+|christmas|easter|halloween|thanksgiving|holiday|birthday)
      ask: today's date
    tell_other_day:
      cue: '\b(date|day|when|what|which|falls?)\b'
      hint: what day is March 3rd
      labels: [datetime_query, date]
      examples: ["(remind me|i need to know|any idea) what (day|date) ({near}|{holiday}|<date>) (is|falls on|lands on)"]
      spot:
        day: "<day>"
      needs: [day]
      blocked_by: '\b(from|after|before|time|many|long|last|first|next|or)\b'
      ask: "the date ({day})"
    days_until:
      cue: '\b(until|till|before|away|left)\b'
      hint: how many days until Christmas
      examples: ["how (many days|long) (have i got|do we have|do i have to wait|to go) (until|till|before) ({holiday}|<date>)"]
      spot:
        day: "<named>"
      needs: [day]
      blocked_by: '\b(between|from|since|hours|minutes|weeks|months)\b'
      ask: "the days until {day}"
    time_difference:
      hint: what's the time difference with Tokyo
      labels: [datetime_convert]
      spot:
        places: "between <from> and <to>"
      needs: [places]
      ask: "the time difference {places}"
    convert_time:
      hint: what's 9 AM in Tokyo
      labels: [datetime_convert]
      spot:
        time: "<clock> (here|in {name:origin})"
        there: "(in|to) {name:place}|here"
      needs: [time, there]
      ask: "what {time} is {there}"
  # Runs of words that may be a place, and signs of one that is not known.
  name: '\b(?=((?:(?<=\bin )|(?<=\bfor )|(?<=\bat )|(?<=\bof )|(?<=\bin the ))\w+(?:,? \w+){0,2}?(?= (?:right|now|at|today|time|what|is|please)|[^\w ]*$|,? …)|\w{4,}(?: \w+)?(?= time)))'
  elsewhere: '\b(in|at|on(?! (today|the (date|time|calend[ae]r)))|zones?|timezones?|there|standard|[a-z]\. [a-z]\.|gmt|utc|[ecmp][sd]t|eastern|central|pacific|mountain|other|another)\b|\bfor (?!me|us|today)|\bof (?!day|today|the (day|week|month|date|time))'
