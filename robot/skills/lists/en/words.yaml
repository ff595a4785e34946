# Regular expressions, for words.py and for `Match.fits`. The long ones ignore their white space.

# Lists that every language has a name for.
known_lists:
  shopping: shopping|shop|grocery|groceries|supermarket|food shopping|grocery shopping|to[- ]?buy
  to-do: to[- ]?do'?s?|tasks?|things to do|jobs?|chores?
  packing: packing
  wish: wish
around_a_list_name: '^(the|my|our)\b ?| ?\blist$'
not_a_list: |-
  (?ix) \b(play|songs?|music|albums?|tracks?|contacts?|mailing|e-?mail|wait(ing)?|black|facts?
  |timers?|alarms?|reminders?|commands?|ingredients?|appointments?|events?|first|last|following)$

# What parts items, and the stretches in which it does not.
joint: ' ?(?:,(?!\d{3}\b)|[;、]) ?(?:and )?| (?:and(?: also)?|&|plus|as well as) '
one_item: |-
  (?x) \b(mac(aroni)?\ (and|&)\ cheese | fish\ (and|&)\ chips | salt\ (and|&)\ vinegar
  | cheese\ (and|&)\ onion | sweet\ (and|&)\ sour | half\ (and|&)\ half | gin\ (and|&)\ tonic
  | pork\ (and|&)\ beans | cookies\ (and|&)\ cream | fruit\ (and|&)\ nut | ben\ (and|&)\ jerry
  | head\ (and|&)\ shoulders | arm\ (and|&)\ hammer | [a-z]\ (and|&)\ [a-z](s|'s)?\b | \w+\ and\ a\ half)
  | ["“][^"“”]*["”] | \([^()]*\)
# "Call Mum and Dad" is one task. It ends at a comma, or where "and" brings a verb with an object.
task: |-
  (?ix) (?:^|(?<=,\ )|(?<=\band\ ))
  (?:call|phone|ring|email|text|write|send|pay|book|buy|get|pick|take|drop|clean|wash|fix|mend|feed
  |walk|mow|tidy|sort|check|renew|return|visit|ask|tell|thank|make|do|change|cancel|finish|go|meet
  |(?:water|paint|iron|vacuum|dust|order|plan|empty)(?=\ (?:the|my|our|a)\b))
  \ (?:and\ \w+\ )?.+?(?=,|$|\ and\ \w+\ (?:the|my|our|a|an|up|out|off)\b
  |\ and\ (?:call|phone|ring|email|text|write|send|pay|book|buy|get|clean|wash|fix|feed|do|go)\b)
around_an_item: '^(?:(?:oh,? )?and |(?:some more|some|more|any|the|also) )+|^oh$| (?:too|as well|also|again|already|yet|right now|for (?:me|us))$'

# What is left out when two items are compared.
amount: |-
  (?x) ^(?:(?:an?|\d[\d.,/]*|one|two|three|four|five|six|seven|eight|nine|ten|twelve|half\ an?)\ ?
  (?:dozen|(?:couple|loaf|loaves|(?:bag|bottle|carton|can|tin|jar|pack|packet|pint|litre|liter|gallon
  |pound|lb|kilo|kg|gram|g|tub|tube|roll|bar|head)s?|(?:box|bunch)(?:es)?)\ of)
  |\d[\d.,/]*|two|three|four|five|six|seven|eight|nine|ten|twelve)\ (?:more\ )?
count: '^(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve)(?= )'
only_a_count: '(\d+|two|three|four|five|six|seven|eight|nine|ten|twelve)'
article: '^(?:an?|one|the|some|my|our) '
ending: '(?<=\w[^\Waeiou])(?:ies|ie|y)\b|(?:(?<=[cs]h|ss)|(?<=\w[oxz]))es?\b|(?<=\w\w)(?<!s)s\b'
# Not just more of what the singular names.
plural_of_its_own: '^(?:glasses|shorts|greens|peppers|papers|irons|straws|spirits|tights|drawers|sweets|salts|pants|chocolates)$'

# A slip that is put right in the same breath. The last item of `old` gives way to `new`.
corrections:
  - |-
    (?x) (?P<old>.+?) (?:[,.;…—–]|\ -)+\ ? (?:oh,?\ )?
    (?:(?:no|nope|oops|actually|or\ rather|i\ meant?|make\ (?:that|it)|scratch\ that
    |(?:sorry|wait|rather)(?=[,.]|\ (?:no|i)\b)|(?<=no\ )(?:sorry|wait))
    (?![\w-]|\.\ \d|\ (?:added|sugar|salt|fat|more|for|to|until)\b)[,.;!…—–\ ]*)++ (?:add\ )?(?P<new>\w.*)
  - '(?P<old>.+?) (?:no,? (?:wait|sorry|actually)|(?:no |sorry )?(?:i meant?|make that)|or rather|scratch that|no(?=,))[, ]+(?P<new>\w.*)'
  - '(?P<old>\w+) (?:no|sorry) (?P<new>\w+)'

# What makes the words after a slip one more item instead.
in_addition: '(?i)^(?:and|also|plus)\b|\b(?:too|as well)$'

# Words in the place of an item.
points_back: '(?i)^(that|it|this|them|those|these)( (one|item|too))?$'
stands_for_an_item: |-
  (?ix) ^(that|it|this|them|those|these|something|anything|stuff|more
  |((an?|the|this|that|one|another|some|a\ few|any)\ )?((new|last|first)\ )?(items?|things?|entry|one))$
# A condition or an exception, which would go unread.
not_an_item: |-
  (?ix) \b(not|except|but|unless|if|instead|don't|never|everything|playlist|contact)\b(?!\ lens)
  | ^(all|to)\b(?![-\ ]purpose) | \b(to|on|from|off)\ (the|my|our)(\ .*\blist\b|$)
# What people are out of, need or add, and no shop sells.
not_a_thing: |-
  (?ix) \b(time|luck|ideas?|here|there|town|control|breath|patience|money|cash|options?|energy|steam|touch
  |shape|practice|order|work|office|danger|trouble|debt|range|reach|sync|tune|date|space|room|storage
  |memory|data|credit|words|questions?|sorts|minds?|depth|woods|way|business|bed|school|country|house
  |seconds?|minutes?|hours?|days?|weeks?|percent|volume|timers?|alarms?|reminders?|calendar|events?
  |meetings?|appointments?|songs?|contacts?|tickets?|shares|stocks?|today|tomorrow|yesterday
  |list|to|from|at|in|on|with|for|about|so|because|need|i|me|you|my|your|is|are)\b(?![-\ ](rolls?|bags?|spray))
  | ^(?:(?:\d[\d.,]*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen
  |(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|a|half|and|plus|together|up|more|another)[-,\ ]*)+$
# A question that is no polite request.
asked_statement: '(?i)^(?!.*\b(can|could|would|will|please)\b).*\?\s*$'
# Talk that follows a request, and is no item.
chatter: |-
  (?ix) ^(no|nope|yes|yeah|okay|ok|nothing|none|thanks?|cheers|good|great|well|sorry|wait|then|now|so|also
  |what|what's|who|who's|when|where|where's|why|how|how's|which|is|are|was|do(?!\ the)|does|did|can(?!\ of)|could|will|would
  |i|i'm|i'll|i've|we|we're|you|you're|he|she|they|it's|that|that's|there|there's|let's
  |tell\ me|show|play|turn|set|stop|forget|never)\b
# Where the sentence alone leaves doubt, one of these as the last word settles it.
goods: |-
  (?ix) \b(milk|egg|bread|butter|cheese|yogh?urt|cream|margarine|rice|pasta|spaghetti|noodle|flour|sugar
  |salt|pepper|oil|vinegar|sauce|ketchup|mayo|mayonnaise|mustard|jam|honey|syrup|cereal|oat|granola
  |coffee|tea|juice|soda|cola|beer|wine|chicken|beef|pork|ham|bacon|sausage|mince|meat|fish|salmon|tuna
  |tofu|miso|bean|pea|lentil|nut|apple|banana|orange|lemon|lime|grape|pear|peach|\w*berry|\w*berries|melon
  |avocado|fruit|vegetable|veg|tomato|potato|onion|garlic|ginger|carrot|lettuce|cabbage|spinach|broccoli
  |cucumber|mushroom|celery|corn|herb|basil|spice|cinnamon|yeast|soup|biscuit|cookie|cracker|crisp|chip
  |chocolate|snack|bagel|tortilla|(cat|dog|pet|baby)\ food|litter|paper|towel|tissue|napkin|foil|wrap|film
  |soap|shampoo|conditioner|toothpaste|toothbrush|floss|deodorant|razor|detergent|bleach|softener|cleaner
  |liquid|powder|sponge|(bin|trash|garbage|tea)\ bag|(toilet|loo|kitchen)\ roll|nappies|diaper|wipe
  |batteries|bulb|plaster|aspirin|paracetamol|ibuprofen|stamp)(e?s)?$
