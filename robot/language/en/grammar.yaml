# What the templates of every skill share. Templates are in hassil's syntax.
spaces_between_words: "yes"
sign_of_this_language: "[A-Za-z][A-Za-z'’-]+"  # a word
longest_name: 32
joining_endings: []
hesitation: '(?i)\b(u+m+|u+h+|erm|hmm+|ugh+|a+rgh+|oo+h)\b(?!-)[,.…]*|(?<=,) (what(''s| is) it called|what do you call (it|them)|let me (see|think)),'  # dropped wherever it comes
switch: {"on": "on|true|yes", "off": "off|false|no"}

# Wherever a template has the word on the left, these are heard as it too.
spellings:
  what's: [what is]
  what is: [what's]
  when's: [when is]
  it's: [it is]
  that's: [that is]
  i'd: [i would]
  i'll: [i will]
  you: [u, ya]
  please: [pls, plz]
  okay: [ok]
  wake: [weak]
  right: [write, rite, wright]
  centre: [center]
  straight: [strait]
  further: [farther]
  timer: [timmer, tymer]

lists:
  count: {1: "a|an|another", 2: "a couple [of]", 12: "a dozen"}
  fraction:
    0.5: "[a|one] half|[a] 1/2"
    0.25: "[a|one] quarter|[a] 1/4"
    0.75: "(three|3) quarters|3/4"
  letter: {1: s, 60: m, 3600: h}
  unit:
    1: "second[s]|sec[s]"
    60: "minute[s]|min[s]"
    3600: "hour[s]|hr[s]"
    86400: "day[s]"
    604800: "week[s]"
    2592000: "month[s]"
    31536000: "year[s]"

rules:
  please: "please|thanks|thank you"
  # Any number of these may come before a request, and after it.
  before:
    - "<robot>|robot|hey|hi|hello|okay|oh|er|ah|well|so|now|and|then|also|alright|all right|oh dear|by the way|listen"
    - "please|kindly|just|actually|quickly|excuse me|sorry|yes|yeah|go ahead and|let's"
    - "(can|could|would|will) (you|we)|you can|i (want|need) you to|i'd like you to|i'll need you to"
    - "i (want|need) to|is it possible [for you] to|(would|do) you mind|i'd like to|i wanna|do me a favo[u]r and|be sure to|make sure to"
  after:
    - "<please>|<robot>|robot|now|right now|for me|for us|okay|then|immediately|right away"
    - "(will|would|could|can|won't) you|if you (can|could|would|don't mind)|thank you very much"
  and: "and|then|also|after that|and after that|plus"
  tell:
    - "(tell|give|show|get|read) [me|us]|let (me|us) know|say|check|see|display|provide|announce|inform me [of]|find out|look up"
    - "(do|would) you [happen to] (know|have)|(can|could|may) i (have|get|know|ask)|know|i (want|need)|i'd like|i wonder"
  yes_word:
    - "yes|yeah|yep|yup|sure|okay|alright|all right|correct|of course|certainly|definitely|absolutely"
    - "do it|go ahead|please do|i do|i am sure|i'm sure|that's right|confirm[ed]"
  "yes": "[<robot>] [oh|well] <yes_word> [<yes_word>|go on [then]|go for it|why not] [<please>] [<robot>]"
  no_word: "no|nope|nah|no way|not now|[please] (don't|do not) [do (it|that)]|cancel [that|it]|never mind|keep it|leave it"
  "no": "[<robot>] [oh|well|actually] <no_word> [<no_word>] [<please>] [<robot>]"
  roughly: "about|around|like|maybe|perhaps|roughly|approximately|say|let's say|probably|i guess|i think|something like|exactly|basically|literally|really|honestly|i don't know|you know"
  some_time:
    - "([another] {number:amount}|{count:amount}) [[and] {fraction:amount}] [more|extra|additional] {unit} [and {fraction:share}]"
    - "{number:amount} {letter:unit}"
    - "({fraction:amount}|[{number:amount} and] {fraction_digits:amount}) [of] [a|an] {unit}"
  length_of_time: "<some_time> [[and] <some_time> [[and] <some_time>]|[and] {number:sixtieths}]"
  not_in_a_name:
    - "{number} {unit}|{unit}|timer[s]|alarm[s]|reminder[s]|please|all|every|each|another"
    - "and|or|but|not|no|don't|never|if|when|while|until|after|before|once|then|that|so|at|by|to|from|for|in"
    - "i|you|is|are|was|do|does|did|how|what|why|which|who|can|should|set|start|stop|cancel|delete|pause|resume|restart|reset"
    - "except|recurring|repeating"
  not_in_a_label: "<not_in_a_name>|{number}|{clock_digits}|new|a|an|the|my|your|our|his|her|this|it|me|on|off|with|about|has|have|had|<roughly>|just|only|under|over|almost|nearly|less|more|than|least|most|other|half|quarter|daily|weekly|monthly|hourly|today|tonight|tomorrow|week day[s]|weekend[s]"
