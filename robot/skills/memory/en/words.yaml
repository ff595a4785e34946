# Regular expressions, matched against text in lower case. (?x) lets one run over several lines.

# Words that say nothing of what a request is about.
empty_words: |
  (?x) '(?:s|d|m|re|ve|ll)\b | \b\w+n't\b | \b(?:
    a|an|the|this|that|these|those|some|any|all|both|each|other|such|no|not
    |i|me|my|mine|myself|we|us|our|you|your|he|him|his|she|her|it|its|they|them|their
    |herself|himself|themselves|something|anything|everything|things?|kinds?|types?
    |what|which|who|whom|whose|when|where|why|how|many|much
    |am|is|are|was|were|be|been|being|do|does|did|done|doing|have|has|had|having
    |will|would|shall|should|can|could|might|must
    |of|in|on|at|to|for|from|with|by|about|as|into|during|since|up|out|there|here
    |and|or|but|if|so|than|then|also|just|very|really|again|ever|please|hey|hi|hello|ok|okay
    |tell|told|say|said|talk|talked|talking|mention|mentioned|discuss|discussed
    |remember|remind|recall|know
  )\b

# A request is about the people here, not about the world, if it matches this...
personal: '\b(?:i|we|you|my|our|me|us|happened|talk\w*)\b'
# ...and about what has happened, not what will, if it matches this.
past: |
  (?x) \b(?: did|was|were|had|have\ (?:i|we)|(?:i|we)(?:'ve|\ have)|remind|remember|\w{2,}[^e]ed
    |ate|drank|said|told|went|saw|met|made|bought|got|left|took|put|gave )\b
# A question about their own lives.
of_us: |
  (?x) \b(?:wh(?:at|ich|o|ere|en|y)|how)\b.*\b(?:my|our)\b
    |\b(?:did|do|have|had|was|were|am)\ (?:i|we)\b(?<!how\ do\ i)
    |\b(?:did\ you|remember|last\ time|(?:i|we|you)\ (?:said|told|mentioned))\b

# A question about the speaker's own things.
mine: '\b(?:my|i)\b'
oneself: '^(?:me|myself)$'
# A word that "not" is part of, where the word index cannot see it.
negated: '\bnon-? ?(\w+)'

# --- The name of a thing (facts/things.py)

articles: '\b(?:my|our|the|a|an) |\bnew (?=.*(?:code|password|pin|number|address)$)'
owns: "'s |(?<=s)' "
word: '(\w+?)s?\b'
thing_of: '(?P<part>.+?) (?:to|of|for) (?P<whole>(?:the|my|our) .+)'
implied: {'^(?:i|we) park(?:ed)?$': car, "(?<='s )number$": phone number}
particles: ''  # what may touch a word that is in hiragana
contrary: '\b(?:old|former|previous|ex|non|not|last)\b'
# What may follow a thing in a sentence of no known form, without making it another thing.
after_a_thing: '(?:s|ed)?(?:$|,| (?:in|on|at|under|behind|by|every|after|before|to(?:day|morrow|night)|(?:leave|start|begin|open|close|end|arrive|expire|go|goe|come|live|stay)s?)\b)'

# --- What a fact says of it (facts/claims.py)

next_clause: |
  (?x) (?:,?\ (?:and|but)|[,;.])\ (?=(?:\S+\ ){1,4}(?:is|are)\ )
# Dropped before the forms are tried.
asides: '^(?:actually|now|from now on),? |(?<= )(?:now|also|still|not|no longer) |n''t\b|,? (?:now|too|as well|instead|any ?more|from now on)$'
# The first that fits is taken. Where `put` has matched, the value is surely a place, and where
# `holds` has, it is whoever has the thing.
forms:
  - '(?:i|we)(?:''ve| have)? (?P<put>lent|loaned) (?P<thing>.{1,60}?) (?P<value>to .+)'
  - '(?P<value>(?:(?:my|our|the) )?\w+) (?P<holds>has(?: got| borrowed)?|borrowed) (?P<thing>(?:the|my|our) (?:(?!\b(?:is|are|in|on|at|for|until)\b).){1,40})'
  - '(?P<thing>\w+ (?:(?P<put>park|live(?=s? in (?!an? |the )))|live|work))(?:s|(?<=park)ed)? (?P<value>(?:in|at|on|for|by|near|behind|outside) .+)'
  - '(?:i|we)(?:''ve| have)? (?:changed|switched|reset) (?P<thing>.{1,60}?) (?:from .{1,30} )?to (?P<value>.+)'
  - |
    (?x) (?:i|we)(?:'ve|\ have)?\ (?P<put>put|left|keep|moved|parked|hid|hidden|stored)\ (?P<thing>.{1,60}?)
    \ (?:from\ .{1,30}\ (?=to\ ))?(?P<value>(?:in|into|on|onto|to(?!.*\ (?:in|on|under)\ )|at|under|behind|inside|beside|by|near|next\ to|upstairs|downstairs)\b.*)
  - '(?P<thing>.{1,60}?) (?:(?:has|have|is|was|were|got) )?(?:been )?(?:changed|switched|reset) (?:from .{1,30} )?to (?P<value>.+)'
  - '(?P<thing>.{1,60}?) (?:(?:has|have|is|was|were|got) )?(?:been )?(?P<put>moved|postponed|rescheduled) (?:from .{1,30} )?(?P<value>(?:to|into|until) .+)'
  - '(?P<value>(?!(?:my|our|the|it|this|that|there)\b)[^'']{1,30}?) is (?P<thing>(?:my|our) (?:(?!\b(?:in|on|at)\b).){1,40})'
  - '(?P<thing>(?!(?:it|this|that|there|he|she|they|we|you|i)\b)(?:\S+ ){0,7}?\S+?) (?:is|are) (?:(?:parked|kept|stored|hidden) )?(?P<value>.+)'
change: '\b(?:now|changed|switched|reset|moved|postponed|rescheduled|instead|actually)\b|^\w+ new .*(?:code|password|pin|number|address) is'
addition: '\b(?:also|too$|as well|another|some|more)\b'
denial: '\b(?:not|no longer)\b|n''t\b'

day: |
  (?x) \b(?: (?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tomorrow|tonight|yesterday|week(?:end|day)s?
    |(?:next|this|last|every)\ (?:day|week|month|year|spring|summer|autumn|fall|winter)|daily|christmas|easter
    |(?:the\ )?(?:(?:\d\d?(?:st|nd|rd|th)?|(?:twenty.|thirty.)?(?:first|second|third|\w+th))\ (?:of\ )?)?
      (?:january|february|march|april|may|june|july|august|september|october|november|december
        |jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)
      (?:\ (?:the\ )?(?:\d\d?(?:st|nd|rd|th)?|(?:twenty.|thirty.)?(?:first|second|third|\w+th)))?(?:,?\ \d{4})?
    |the\ (?:\d\d?(?:st|nd|rd|th)|(?:twenty.|thirty.)?(?:first|second|third|\w+(?:[efhnrx]|gh)th))(?=$|\ at\ |,)
    |\d{4}-\d\d-\d\d|\d\d?/\d\d?(?:/\d+)?|in\ (?:\w+|a\ few)\ (?:day|week|month|year)s?|in\ (?:the\ )?(?:spring|summer|autumn|fall|winter)
  )\b(?!'|\ (?:street|road|avenue))
time: |
  (?x) \b(?: \d\d?(?::\d\d)?\ ?[ap]\.?m\.?|\d\d?:\d\d|noon|midday|midnight|(?:in\ the\ |at\ )?(?:morning|afternoon|evening|night|lunchtime)s?
    |(?:at|to|from)\ (?:(?:a\ )?(?:half|quarter)\ (?:past|to)\ )?
      (?:\d\d?(?:\.\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
      (?:\ (?:fifteen|thirty|forty.five|o'clock|[ap]\.?m\.?))*(?=$|,|\ (?:on|in|at|to|every|this|next)\ |\ \ |\ $)
    |in\ \w+\ (?:minute|hour)s?
  )(?!\w)
around_a_time: '^(?:\b(?:on|at|in|to|until|from|every|next|this|and|due|the)\b|[ ,])+|(?:\b(?:on|at|in|to|until|from|every|next|this|and|the)\b|[ ,])+$'
# A time that is one of several, or only part of a date.
not_the_only_time: ' in (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w*$| the \w+(?:st|nd|rd|th)$|\b(?:every|daily|\w+days|weekends|\w+ings|pills?|tablets?|medicine|medication|dose|bus|train|feed\w*|lessons?|class|practice)\b'
# A weekday that may come round every week, and what does not.
weekly: '(?<!next )(?<!this )\b(mon|tues|wednes|thurs|fri|satur|sun)day'
happens_once: '\b(?:party|wedding|funeral|birthday|anniversary|appointment|interview|exam|flight|trip|concert|deadline|dentist|haircut|check-?up)$'
# Words whose meaning depends on the day they were said.
relative: |
  (?x) \b(?: today|tomorrow|tonight|yesterday|ago|(?<!every\ )(?:mon|tues|wednes|thurs|fri|satur|sun)day
    |(?:next|this|last)\ (?:morning|afternoon|evening|night|week|weekend|month|year|spring|summer|autumn|fall|winter)
    |in\ (?:\w+|a\ few|a\ couple\ of)\ (?:minute|hour|day|week|fortnight|month|year)s? )\b

# Anything that may answer "where?": not "on warfarin", "on sale" or "in a meeting".
place: |
  (?x) ^(?:(?:right|just|back|out|up|down|over|\w+ing)\ )?(?:
    (?:under|underneath|behind|inside|outside|beside|near|next\ to|opposite|above|below|between|upstairs|downstairs|with)\b
    |(?:in|at)\ (?!(?:an?\ )?(?:\w+\ )?(?:for|isolation|quarantine|recovery|surgery|class|year|grade|love|charge|pain|trouble|debt|stock|use|risk|mood|meeting|wheelchair|remission|choir|team|club)\b)
    |(?:on|by)\ (?:the|my|our|his|her|your|their|an?|top|level|floor|\S+'s)\b(?!.*\b(?:blink|way|list|team|diet|pills?|tablets|mend|insurance)$)
    |on\ .*\b(?:street|road|avenue|lane|shelf|platform)\b )
# Where things are kept. A thing is in only one of these at a time.
spot: |
  (?x) \b(?: drawer|shelf|shelve|cupboard|cabinet|closet|wardrobe|dresser|box|boxe|bag|handbag|backpack|purse|wallet|pocket|coat|jacket
    |basket|bowl|tray|jar|tin|pot|flowerpot|mat|doormat|hook|rack|safe|desk|table|counter|chair|sofa|couch|bed|nightstand|piano|tv|bookcase|bookshelf
    |fridge|freezer|sink|door|window|windowsill|stair|upstair|downstair|kitchen|pantry|\w*room|hall|hallway|study|office|porch|attic|loft|basement|cellar
    |garage|shed|garden|yard|drive|driveway|car|glovebox|trunk|boot|folder|envelope|case|suitcase|locker )s?$

# Things that have one value at a time...
single_valued: |
  (?x) \b(?:\w*code|password|passphrase|pin|combination|number|address|email|name|size|type|group|plate|age|weight|height|colou?r)$|\bfavou?rite\b
# ...values that only comment on a thing...
remark: |
  (?x) ^(?:an?|very|too|so|only|all|the\ same|same|\w+\ (?:to|of|with|about|from|at|on|in|for)|\w{3,}(?:ing|ed)(?<!spring))\b
    |\b(?:sensitive|secret|private|long|short|easy|hard|wrong|new|old|broken|important|rare|digits|letters|characters|(?:lower|upper).?case|capitals)$
# ...and things of which much is true at once: "my dog is Max" outlasts "actually my dog is ill".
many_sided: |
  (?x) ^\w+$|\b(?:dog|cat|pet|car|bike|house|room|phone|son|daughter|baby|kids?|children|wife|husband
    |partner|mum|mom|mother|dad|father|parents|sister|brother|grand\w+|\w*friend|boss|neighbou?r)$

# --- Questions in other words (facts/rewording.py)

myself: '^i\b'
# Who does it and to whom: told by the order of the words, or by a mark on the one it is done to.
has_word_order: '.'
receiver: '(?!)'
light_words: '\b(?:eat|drink|wear|use|get|got|go|need|take|cost|called|old|long|often|allowed)s?\b'
never: '\b(?:not|never|no longer|cannot)\b|n''t\b'
# An owner with what it owns, and a word that only says which kind the next one is.
owning: '(\w+)(?:''s|(?<=s)'') +(?=(\w+))'
qualifying: '(\w+) +(?!(?:is|are|was|to|of|in|on|at|for|and|with|by|from|every|next|this|\w+day|tomorrow)\b)(?=[a-z])'
somewhere: '\b(?:(?:in|at|on|by) (?:the|my|our|his|her|their|\w+''s)|under|behind|near|next to|upstairs|downstairs)\b(?! (?:morning|afternoon|evening|weekend|\d))'

# --- One part of a fact, said again (facts/amending.py)

preposition: '^(?:in|on|at|under|behind|inside|beside|by|near|next to) '
place_itself: '\b(?:the|my|our|his|her|an?|\w+''s) .+|(?<= ).+'

# --- Who may correct it (facts/keeping.py)

# A fact that only its teller may correct, and one that anyone may.
own_affair: '^i\b(?!(?:''ve| have)? (?:put|left|keep|moved|hid|changed|reset) (?:the|our) )|\bis my\b|(?:^|and )my\b'
shared: '.'
