guessing:
  hint: will it rain tomorrow
  cue: >-
    (?x) \b(weather|forecast|temp|temperatures?|degrees|conditions|climate|outside|outdoors|sk(y|ies)|humid\w*|uv
    |rain\w*|snow\w*|sun\w*(?<!sunday)|cloud\w*|wind[sy]?|storm\w*|thunder\w*|fog\w*|frost\w*|hail|showers|drizzl\w+|precipitation|icy|freez\w+|hurricane
    |hot\w{0,3}|cold\w*|warm\w*|cool\w*|chilly|wet|dry|nice|umbrella|brolly|coat|jacket|sweater|jumper|gloves|scarf|boots|shorts|sandals|hat|wear)\b
  not_ours: >-
    (?x) \b(record|average|year|january|february|march|april|june|july|august|september|october|november|december
    |christmas|summer|winter|sales|oven|fridge|thermostat|\w*room|inside|indoors|house|body|pool|traffic)\b
  guesses:
    tell_weather:
      labels: [weather_query, weather]
      examples:
        - "(is it|will it be) [too] (hot|cold|wet|icy|dry|nice) [enough] (for a (walk|picnic|barbecue|run)|to (cycle|go out|sit outside)) [<day>]"
        - "(should i|do i need to|do the kids need to) (wear|take|grab|pack) (<gear>|shorts|boots|a hat|sandals) [<day>]"
        - "(what's|how's) <day> (looking like|going to be like) (outside|weather wise)|is the sun out"
        - "any (rain|snow|sunshine|storms) (coming|on the way|due) [<day>]|when will (it stop raining|the rain stop)"
        - "(can you give me|i need|i'd like|do you have|find) [some] (info|information|details|an update) (on|about) [the] [{name}] (weather|forecast)"
        - "(what can you tell me|tell me [something]|i want to know|what do you know) about (the|{name}) weather [<day>]"
        - "what (kind|sort|type) of weather (can|should) (i|we) expect [<day>|now]|what's the weather where (i am|we are) [<day>]"
        - "what (is|are) the (chance|chances|odds|probability|likelihood) [that] it (will|is going to) (rain|snow) [<day>]"
        - "how (hot|cold|warm|humid|windy) is [it] (<day>|the air|outside)|is it still going to be (rainy|cold|sunny|hot) [and (cold|windy)] <day>"
        - "(check|tell me|find out|see) (if|whether) (i need (an umbrella|a coat)|there will be (sun|rain|snow)|it will rain) [<day>|now]"
        - "what are the (conditions|skies) like [outside|in {name}]|(what's the climate|climate details) [here] [<day>|now]"
      spot:
        when: "[for|on|over] <day>"
        hour: "(at|around|by) <clock>"
        threshold: "(above|below|over|under) {number} [degrees]"
      blocked_by: '\b(alert|notify|warn|remind|month|was|were|did)\b'
      ask: "the weather[ ({when})]"
  any_place: '\b(?:in|near|(?:weather|forecast|temperature)(?: …)? for) (?P<place>(?!the\b)[^\W\d][\w.,]*(?: [^\W\d][\w.]*){0,2}?)(?= (?:right|now|at|on|for|and|is|be|going|will|like|this|please)\b| …|\W*$)'
  if_well_known: "\\b(?=(?P<place>(?<=for )\\w+(?: \\w+)?$|(?<=for )\\w{3,}|(?<=\\bat )\\w{3,}|(?<=\\bof )\\w{3,}|\\w{3,}(?: \\w+)?(?=(?:'s)? (?:weather|forecast|temp))))"
  no_place: '\b(forecast|weather|store|town|area|order|terms|detail|degrees|future|case|me|us)\b'
