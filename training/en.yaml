# Model-written sentences that are no skill's, and words to fill templates with.
lists:
  number: ["2", "five", "12", "twenty", "350"]
  clock_digits: ["7:30"]
  fraction_digits: ["1/2"]
  duration: ["5 minutes", "ten minutes", "an hour", "30 seconds", "half an hour", "2 hours", "one minute"]
  name: ["pasta|eggs|rice|laundry|tea|milk|bread|school|work|london|boston|paris|garden|pizza|apples|anna"]
  label: name
  text: ["{name}|{name}", "call mum|feed the cat|pay the rent|water the plants|toilet paper|olive oil|the dentist|batteries"]

# People put a name or a filler around a request. * is the request.
with_a_stray:
  - "(hey|ok|right|listen|um|so|sorry) *"
  - "[hey|ok] (jarvis|robot|buddy|computer|mate|max|darling) *"
  - "* (please|thanks|jarvis|mate|for me|if you would)"
  - "(can you|could you please|please|would you) *"

rules:
  robot: jarvis
  who: "he|she|my (wife|husband|son|mum|boss|friend)|anna|the kids|someone|grandad"
  order: "set (a timer|an alarm)[ for {number}]|cancel the (alarm|timer)|turn (the volume|it) (up|down)|add {name} to the list|check the (weather|time)|wake (me|him) up|look left"
  did: "(set|started|cancelled|stopped|snoozed) (a|the|my) (timer|alarm)|turned the (volume|sound) (up|down|off)|(put|added) {name} (on|to) the list|(wrote|made|lost) a [shopping] list|checked the (weather|forecast|time)"
  thing: "(the|my|that|his|our) (alarm [clock]|timer|[shopping] list|volume [knob]|clock|calculator|weather [app]|forecast|reminder)"
  device: "[the] (tv|television|lights|lamp|heating|thermostat|oven|fan|air conditioning|dishwasher|gas|brightness|phone)"

decoys:
  # The past, and reported speech.
  - "(i|we|<who>) <did> [earlier|this morning|last week|already|before bed|on monday]"
  - "<who> <did> [and left|but it was too late]"
  - "(i've|we have|<who> has) [just|already] <did>"
  - "<who> (said|says|told me|asked me|wants me|tried|forgot|likes) to <order>"
  - "<who> (asked|wondered|wanted to know) (what time it was|what the weather was like|if it would rain|what was on the list)"
  - "<who> (always|never|usually) (sets an alarm|uses a timer|makes lists|turns the volume up|checks the weather|gets up at {number})"
  - "(i|we) (was going to|meant to|should have|might|may|tried to|keep forgetting to) <order> [later|but i didn't]"
  - "(it|the weather) was (so|really|very) (hot|cold|sunny|windy|rainy|nice|bad|loud|quiet) [on saturday|in {name}|there]"
  - "it (rained|snowed|poured) (all day|a lot|on the way home|in {name})"
  - "(i|<who>) (woke up|got up|slept|waited|cooked it|walked) (at {number}|for {duration}|early|late)"
  # Negation.
  - "[please] (don't|do not|never|no need to|you needn't) <order>"
  - "i (didn't|did not|won't) (ask you to|want to|mean to) <order>"
  # Remarks.
  - "<thing> (is|was|seems) (broken|useless|annoying|new|old|wrong|great|on the fridge|a present)"
  - "<thing> (went off|rang|woke the baby|stopped working|fell off the shelf|drives me mad)"
  - "(i|we) (like|love|hate|bought|found|can't stand) (<thing>|the rain|snow|cold weather|sunny days|loud music|maths|mondays)"
  - "(nice|lovely|horrible|what awful|such good) weather [today|we're having|isn't it]"
  - "(i have no|we had a great|it's a waste of|take your|once upon a|see you next|it's dinner|long|just in|maybe some other) time"
  - "(it|the trip|the film|the rice|that) (takes|took|lasts|lasted|is) [about] {duration}"
  - "(i'll be (back|there|ready)|dinner is|we leave|the bus comes) (in {duration}|at {number}|tomorrow)"
  - "(wait|just|one|hold on) a (minute|second|moment)"
  - "(i am|<who> is|we are) [so|a bit] (cold|hot|tired|late|quiet|loud|hungry|{number} years old)"
  # Fragments, which mean something only as an answer.
  - "[in|for|about] {duration}|[at] <clock>|<days>|{number} [percent]|[in] {name}|{name} {name}"
  - "<date>|<moment>|[and] {text}|the {name} one"
  # The home, and music.
  - "turn (<device> (up|down|on|off)|(up|down|on|off) <device>)"
  - "(set|raise|lower|increase|dim) <device> [to {number} [degrees|percent]]"
  - "(mute|unmute) the (tv|television|phone|call)|turn (up|down) the (tv|television|phone) volume|turn the volume (up|down) on the (tv|telly)"
  - "(arm|disarm|test|check|install) the (burglar|smoke|fire|car|security|house) alarm"
  - "(what's|what is|check) the temperature (of|in) the (oven|fridge|bedroom|water|sun)|what temperature (do i|should i) (bake|cook|wash) {name} at"
  - "(play|put on|find|skip) [the song] (purple rain|time after time|stormy weather|rain sounds|my playlist|some jazz|the sound of silence)"
  - "(add|save|remove) this (song|track|album) (to|from) my (playlist|favourites)"
  # General questions.
  - "what time (does|is|will) the (shop|bank|game|match|film|train|concert|library) (open|close|start|leave|on)"
  - "(what (day|date|year)|when) (did|was) (the war end|the moon landing|lincoln born|the wall built)"
  - "(why|how) (does it (rain|snow)|do (alarms|clocks|timers|clouds|forecasts) work|is the sky blue)"
  - "(who|when|where) (invented|sells|makes) (the clock|timers|umbrellas|calculators|alarm clocks)"
  - "(list|give me a list of|name) [all] [the] (planets|presidents|countries in europe|best films|primary colours)"
  - "what is the volume of (a sphere|the earth|a cylinder)|what's the (climate|population|capital) of {name}"
  - "how (many (people|legs|players|bones|calories)|long|far|old|tall) (does a spider have|are in a team|is the nile|do cats live|should i boil {name})"
  - "(write|tell me|make up) a (poem|story|song) about (rain|time|the weather|numbers|a clock)"
