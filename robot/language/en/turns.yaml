# Regular expressions over a transcript in lower case, without punctuation. Line breaks are ignored.

# The person has more to say...
unfinished:
  - |-
    \b(a|an|the|my|your|our|their|its|some|any|every|each|another|very|most|such
    |of|to|for|with|without|from|about|at|in|into|onto|by|between|among|than|as|during|towards?
    |and|or|but|because|if|whether|unless|although|while|until|since|plus|minus|divided
    |um+|uh+|er+m?|i|i'm|i've|i'd|i'll|what's|who's|where's|how's|there's|called|named)$
  - \b(what|who|where|when|why|how|which)( \w+)? (is|are|was|were|do|does|did|can|could|would|will|should)$
  - \b(can|could|would|will|do|did) you( please)?( tell me| explain| give me| know)?$
  - \b(tell me|explain|know|wondering|wonder) (what|who|where|when|why|how|which)$
  - \b(remember|think|said|say|means?|true) that$
  - ^(so|well|now|hey|please|what|who|where|when|how|which|how (many|much|long|far)|(tell|give|show) me)$
  - ^((oh|no|sorry|excuse me|wait|hang on|hold on|actually)\b ?)*(sorry|excuse me|wait|hang on|hold on|actually)$
  - \bi (want|need|would like|was wondering|wonder|think)$

# ...unless the sentence ends that way by itself.
finished:
  - \b(made (of|from|in|by)|(come|comes|came|you|he|she|they|it) from|(used|good|known|famous|stands?|that|it) for)$
  - ^(what|who)\b.* ((talk|talking|talked|think|thinking) about|(looking|good) at|up to|afraid of|interested in)$
  - \b(who|where) am i$
  - \b(vitamin|plan) a$

# A question that is plainly whole...
question:
  - |-
    ^(what|who|where|when|why|how|which)( \w+){0,2}
     (is|are|was|were|do|does|did|can|could|would|will|should)( \S+){2,}$
  - ^(what|who) (?!(is|was|does|has) )\w+(s|ed)( \S+){2,}$

# ...unless it often goes on from there.
open_question:
  - ^(what|who|which) (is|are|was|were) (the|a|an|my|your|some)( \S+){1,2}$
  - \b(between|both|either)\b(?!.* (and|or) )
  - \bfrom\b(?!.* to )
  - \bleft on$
  - \b(if|when|while|because|that|who|which)( \S+){1,2}$
  - \b(you|we|they)( (think|know|say|mean|call|make|get))?$

# It may yet become a command about the household, so it is not sent ahead to the model.
personal:
  - \b(i|me|my|mine|we|us|our|ours|left)\b|'s\b

# Sounds of listening, which do not interrupt.
murmur:
  - ^((u+h+|u+m+|m+h*m*|h+m+|a+h+|o+h+|huh|hum|aha|ha|yeah|yep|yes|ok|okay|right|sure|wow|cool|nice|i see|ahem|cough)\b ?)+$

# Dismisses a ring.
hush:
  - |-
    ^((please|ok|okay|alright|all right|yes|thanks|thank you|got it|i know|enough|that's enough|quiet|be quiet|shut up
    |(stop|dismiss|cancel|silence|turn off)( it| that| ringing|( the)? (timer|alarm|reminder))?|turn it off)\b ?)+$
