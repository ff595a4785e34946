examples: ["Will it rain tomorrow?", "What's the weather in London?", "When is sunset?"]

lists:
  days_ahead:
    0: "today['s]|later [today]"
    1: "tomorrow['s]"
    2: "[the] day after tomorrow"
  part: {morning: morning, afternoon: "afternoon|lunch time", evening: evening, night: night}
  tonight: {night: "tonight['s]|over night"}
  span:
    weekend: "[this|the] [coming] weekend['s]"
    week: "(this|the) [coming] week['s]|the (rest of the week|week ahead|next few days)|weekly"
    next_week: "[the] next week['s]"
  next_day: {"yes": "[the] (day after [that]|(next|following) day)"}
  here: {"yes": "[around|back] here|[at] home"}

rules:
  a_day: "{days_ahead}|[{next}] {weekday}['s]|{next_week:next} [on] {weekday}|<date>|the ({ordinal:day}|{1..31:day} (st|nd|rd|th))"
  day: "<a_day> [[in the|at] {part}]|(this|in the|at) {part}|{tonight:part}|{span}|[the] [next] {2..14:days} day[s]"
  when: "[for|on|of|over|at|in] <day> [(at|around) <clock>]|(at|around) <clock> [[on] <a_day>]|[right] now|currently|at the moment|soon"
  outside: "outside|outdoors|out [there]"
  here: "<outside>|[around] here|near me|where (i am|we are)|in (my|our|this) (area|city|town)"
  anywhere: "[<here>] [<when>] [<here>|(in|at) {text:place}|(for|of) {text:known_place}] [<when>]"
  somewhere: "[<here>] [<when>] [<here>|(in|for|at) {text:known_place}] [<when>]"
  ask: "[<tell>] [about] [what's|what|what are|how's|how is|how|what will|how will|what does|how does|what about|how about] [be]"
  the: "[the] [current|local|latest|<day>]"
  like: "[is|will] [(going|supposed) to|gonna] [be|look|looks|looking|doing] [like]"
  will_it: "(is it|will it|<tell> (if|whether) it (is|will)) [still|currently] [(going|supposed|likely|meant) to|gonna] [be|get|stay]"
  falling: "rain|raining|rainy|showers|drizzle|snow|snowing|snowy|storms|a storm|thunder|frost"
  sky: "<falling>|sunny|cloudy|windy|breezy|foggy|stormy|frosty|freeze"
  feeling: "hot|cold|warm|chilly|freezing|humid|muggy|windy"
  measure: "[outside|outdoor|high|highest|low|lowest|max[imum]|min[imum]] temperature|humidity|wind [speed]|uv [index|level]"
  gear: "umbrella[s]|brolly|brollies|[rain|warm|winter|big|thick] (coat[s]|jacket[s])|jumper[s]|sweater[s]|gloves|scarf|scarves|waterproofs|sun (screen|cream|block)|wellies"
  we: "i|we|he|she|they|(the|my|our) (kids|children|boys|girls|son|daughter|baby)"
  some_gear: "[an|a|my|our|his|her|their|the] <gear> [with (me|us|them)|on]"
  take: "take|bring|carry|wear|pack|put on"
  lead: "[no] [i said|i meant|what about|how about|and|not (today|tomorrow) [but|i meant]]"

intents:
  what_about:
    - "<lead> (<when> [(in|for) {name:place}]|(in|for) {name:place} [<when>]|{name:known_place} [<when>]|{here})"
    - "<lead> [on|for] {next_day}"
    - "<lead> [the] (<measure>|rain|snow|sunset|sunrise) [<when>]"
  tell_weather:
    - "[<when>] <ask> <the> (weather|whether) [forecast|report|conditions|update] <like> <anywhere> [<like>]"
    - "[<when>] <ask> <the> (forecast|<measure>) <like> <somewhere> [<like>]"
    - "(<tell>|what's|what will) (the|<day>) (high|low) [be] <somewhere>"
    - "<ask> [the] {name:known_place} weather [forecast|report] <like> [<when>]"
    - "(what's it (like|doing)|how is it|how's it) <outside> [<when>]"
    - "(is|will) the weather [(going|supposed) to] [be] (nice|good|bad|fine|<sky>|<feeling>) <anywhere>"
    - "<will_it> <sky> [at all] <anywhere>"
    - "(what's|what are) the (chance[s]|odds|probability|likelihood) [that] (it will|it's going to) (rain|snow) <anywhere>"
    - "<will_it> (<feeling>|nice|dry|wet) (<outside> [<when>]|[on|in] <day> [<outside>]|in {text:known_place} [<when>])"
    - "how (<feeling>|many degrees) (is it|will it) [currently] [going to|gonna] [be|get] <somewhere>"
    - "(what's|what are|is there) (the|a|any) (chance[s]|possibility|probability) of <falling> <anywhere>"
    - "(will there be|(is|are) there [going to be]) [any] <falling> [in the forecast] <anywhere>"
    - "is <day> [going to be|gonna be] (<sky>|<feeling>)"
    - "(is|are) <falling> (in the forecast|forecast|likely|expected) <anywhere>"
    - "[do you (think|reckon)] ((do|does|will|would|should|shall|am|is|are) <we>|<we> (will|should)|i'll|we'll) [(going|likely) to|gonna] (need [to <take>]|want|be needing|<take>) <some_gear> <somewhere>"
    - "(is it worth (taking|bringing|wearing)|(had i|had we) better <take>) <some_gear> <somewhere>"
    - "is it <gear> weather <somewhere>"
    - "(can|should) (i|we) (hang|put|dry) (out the (washing|laundry)|the (washing|laundry) <outside>) [<when>]"
    - "(when's|what time is|what time's|<tell>) [the] [<day>] (sunset|sunrise|dusk|dawn) <anywhere>"
    - "(when|what time) (does|will) (the sun (set|rise|go down|come up)|it get (dark|light)) <anywhere>"
  next_rain:
    - "when (is it [next] going to|will it [next]) (rain|snow) [next|again] [in {name:place}]"
  we_live_in:
    - "(we|i) [now] live in {name:place}|(we're|we are|i'm|i am) (living|based) in {name:place}"
    - "(we've|we have|we|i've|i have|i) [just] moved to {name:place}"
    - "(set|change) (my|our|the|your) (home|weather) (town|city|location|place) [to {name:place}]"
    - "(set|change) (my|our|your) location to {name:place}"
  another_try:
    - "[we're in|we are in|in] {name:place}"
  forget_home:
    - "forget (where (we|i) live|(my|our) (home town|location))"

answers:
  our_place:
    - "[we're|we are|i'm|i am|it's|this is|(we|i) live] [in|near] {name:place}"

# What a request asks about, as regular expressions. "general" asks for the whole forecast.
topics:
  general: '\b(chances?|probability|when)\b.*\b(rain|snow)'
  rain: '\b(rain(ing|y)?(?!.?(coat|jacket))|showers|drizzle|wet)\b'
  snow: '\bsnow(ing|y)?\b'
  umbrella: '\b(umbrellas?|broll(y|ies)|rain.?(coat|jacket)s?|wellies|waterproofs)\b'
  washing: '\b(washing|laundry)\b'
  coat: '(?<!rain.)\b(coat|jacket|jumper|sweater|glove|scarf|scarve)s?\b'
  temperature: '\b(temperature|degrees|hot|cold|warm(?! (coat|jacket))|chilly|freez(e|ing)|frosty?|high|low)\b'
  wind: '\b(wind|windy|breezy)\b'
  humidity: '\b(humid|humidity|muggy)\b'
  uv: '\b(uv|sun.?(screen|cream|block))\b'
  sunrise: '\b(sunrise|dawn|sun (rise|come up)|get light)\b'
  sunset: '\b(sunset|dusk|sun (set|go down)|get dark)\b'
at_present: '\bis it (still |currently )?(raining|snowing)\b(?!.*\b(tonight|later)\b)'

# A place that matches this is a time, a room or a figure of speech, or needs the conversation.
not_a_place: >-
  (?ix) \d | (\S+\s){4} | ^(hope|fear|peace|harmony|denial|luxury|town|yes|okay|ok|nowhere|sorry)$
  | \b( the|a|an|my|our|your|this|next|last|there|here|home|work|me|us|like|general|celsius|fahrenheit
  |yesterday|\w*day|days|week\w*|month|year|morning|afternoon|evening|night|noon|midnight|christmas|spring|summer|autumn|fall|winter
  |january|february|march|april|may|june|july|august|september|october|november|december
  |and|or|but|not|then|if|when|to|for|in|on|at|of|is|i|you|it|some|please|now|hours?|minutes|times )\b
