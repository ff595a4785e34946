lists:
  days_ahead:
    0: "today['s]|tonight['s]|this (morning|afternoon|evening)|later [today]"
    1: "tomorrow['s]"
    2: "[the] day after tomorrow"
  weekday: {0: "monday['s]", 1: "tuesday['s]", 2: "wednesday['s]", 3: "thursday['s]", 4: "friday['s]", 5: "saturday['s]", 6: "sunday['s]"}
  span:
    weekend: "[this|the] [coming] weekend['s]"
    week: "(this|the) [coming] week['s]|the (rest of the week|week ahead|next (few|seven|7) days)|weekly"
    next_week: "[the] next week['s]"

rules:
  day: "({days_ahead}|[this] {weekday}) [morning|afternoon|evening|night]|{span}"
  when: "[for|on|of|over|at] <day>|[right] now|currently|at the moment"
  outside: "outside|outdoors|out [there]"
  here: "<outside>|[around] here|near me|in my (area|city|town)"
  anywhere: "[<here>] [<when>] [<here>|(in|at) {text:place}|for {text:known_place}] [<when>]"
  somewhere: "[<here>] [<when>] [<here>|(in|for|at) {text:known_place}] [<when>]"
  ask: "[<tell>] [about] [what's|what|how's|how is|how|what will|how will|what does|how does|what about|how about] [be]"
  the: "[the] [current|local|latest|<day>]"
  like: "[is|will] [(going|supposed) to|gonna] [be|look|looks|looking|doing] [like]"
  falling: "rain|raining|rainy|snow|snowing|snowy"
  feeling: "hot|cold|warm|chilly|freezing"

intents:
  tell_weather:
    - "[<when>] <ask> <the> (weather|whether) [forecast|report|conditions] <like> <anywhere> [<like>]"
    - "[<when>] <ask> <the> (forecast|[outside|outdoor|high|highest|low|lowest] temperature) <like> <somewhere>"
    - "<ask> [the] {name:known_place} weather [forecast|report] <like> [<when>]"
    - "what's it like <outside> [<when>]"
    - "(is|will) the weather [(going|supposed) to] [be] (nice|good|bad|fine|sunny|cloudy|<falling>|<feeling>) <anywhere>"
    - "(is it|will it|<tell> (if|whether) it (is|will)) [(going|supposed|likely) to|gonna] [be] (<falling>|sunny|cloudy) <anywhere>"
    - "(is it|will it) [going to|gonna] [be] <feeling> (<outside> [<when>]|<day> [<outside>]|on <day>|in {text:known_place} [<when>])"
    - "how (<feeling>|many degrees) (is it|will it) [going to|gonna] [be|get] <somewhere>"
    - "(what's|what are|is there) (the|a|any) (chance[s]|possibility|probability) of (rain|snow) <anywhere>"
    - "(will there be|is there [going to be]) [any] (rain|snow) [in the forecast] <anywhere>"
    - "(do|will|should) (i|we) (need|take|bring|carry) [to (take|bring)] (an|a|my) (umbrella|raincoat) [with (me|us)] [<when>]"

# A place that matches this is a time or a room, or needs the conversation to make sense.
not_a_place: >-
  (?ix) \d | (\S+\s){4} | \b( the|a|an|my|our|your|this|next|last|there|here|home|work|me|us|like|general|celsius|fahrenheit
  |yesterday|\w*day|days|week\w*|month|year|morning|afternoon|evening|night|noon|midnight|christmas|spring|summer|autumn|fall|winter
  |january|february|march|april|may|june|july|august|september|october|november|december
  |and|or|but|not|then|if|when|to|for|in|on|at|of|is|i|you|it|please|now|hours?|minutes )\b

replies:
  now: "it's {temperature} degrees and {sky}."
  day: "{day} will be {sky}, with a high of {high} and a low of {low}."
  rain: "The chance of rain is {percent} percent."
  snow: "The chance of snow is {percent} percent."
  span: "from {first} to {last} it will be between {low} and {high} degrees."
  rainy_days: "Expect rain {days}."
  snowy_days: "Expect snow {days}."
  dry: "It should stay dry."
  at_place: "In {place}, {forecast}"
  below_zero: "minus {value}"

  out_of_range: "I only have the forecast for the next {days} days."
  unknown_place: "I couldn't find a place called {place}."
  unavailable: "I can't get the weather right now."

  # Tried after a name of two characters.
  town_endings: []

  # How a region is also written after a town: "Austin, TX".
  short_regions: {
    Alabama: AL, Alaska: AK, Arizona: AZ, Arkansas: AR, California: CA, Colorado: CO,
    Connecticut: CT, Delaware: DE, District of Columbia: DC, Florida: FL, Georgia: GA, Hawaii: HI,
    Idaho: ID, Illinois: IL, Indiana: IN, Iowa: IA, Kansas: KS, Kentucky: KY, Louisiana: LA,
    Maine: ME, Maryland: MD, Massachusetts: MA, Michigan: MI, Minnesota: MN, Mississippi: MS,
    Missouri: MO, Montana: MT, Nebraska: NE, Nevada: NV, New Hampshire: NH, New Jersey: NJ,
    New Mexico: NM, New York: NY, North Carolina: NC, North Dakota: ND, Ohio: OH, Oklahoma: OK,
    Oregon: OR, Pennsylvania: PA, Rhode Island: RI, South Carolina: SC, South Dakota: SD,
    Tennessee: TN, Texas: TX, Utah: UT, Vermont: VT, Virginia: VA, Washington: WA,
    West Virginia: WV, Wisconsin: WI, Wyoming: WY, United States: USA, United Kingdom: UK
  }

  # By WMO weather code.
  skies:
    0: clear
    1: mostly clear
    2: partly cloudy
    3: cloudy
    45: foggy
    48: foggy and frosty
    51: drizzly
    53: drizzly
    55: drizzly
    56: icy with freezing drizzle
    57: icy with freezing drizzle
    61: a little rainy
    63: rainy
    65: very rainy
    66: icy with freezing rain
    67: icy with freezing rain
    71: a little snowy
    73: snowy
    75: very snowy
    77: a little snowy
    80: showery
    81: showery
    82: wet with heavy showers
    85: wintry with snow showers
    86: wintry with heavy snow showers
    95: thundery
    96: thundery with hail
    99: thundery with hail
    other: unsettled
