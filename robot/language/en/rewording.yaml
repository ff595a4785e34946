# Regular expressions, for a request that the grammar cannot read as it was said.

# Each is replaced, in this order.
standard:
  '\b(would|will|could) you be (so (kind|good) as|(kind|good) enough) to\b|\bbe an? (dear|love|angel) and\b': please
  '\b(i (was wondering|wonder) (if|whether)|do you think|any chance|is there any way) you (could|can|would)\b': please
  '\bwhen you (get|have) a (chance|moment|minute|sec)\b|\bif (that''s|it''s) (ok|okay|alright|not too much trouble)\b': please
  ',? (would|will|could) you,? (love|dear|darling|pet|mate)\b': ''
  '(?<=\w),? (my )?(love|dear|darling|sweetheart|mate|buddy|pal|my friend|kiddo)[.!?]*$': ''
  '\bgimme\b': give me
  '\blemme\b': let me
  '\bgotta\b': got to
  '\bwanna\b': want to
  '\bgonna\b': going to
  '\bwhat''?re\b': what are
  '\bbrolly\b': umbrella
  '\b(tmrw?|tomoz|tommorr?ow|tomorow)\b': tomorrow
  '(?<=\w) (real quick|really quick|quickly|for a sec|again)(?=[.!?]*$)': ''
  '^(?:i(?:''ve| have)? (?:forgot(?:ten)?|forget|keep forgetting|can''t remember)|remind me),(?= wh)|(?<=\w)[,.?]+ i(?:''ve| have)? (?:always |keep )?(?:forgot(?:ten)?|forget(?:ting)?|can''t remember)(?: it)?(?: again)?[.!]*$': ''
  '(?<=list),? (if (it(''s| is) not|it isn''t|they''re not|they aren''t) (already (on )?(there|on it)|(on )?(there|on it)( already| yet)?)|(if i haven''t|unless i) already( did| have)?)(?=[.!?]*$)': ''  # nothing is added twice
  '\bremember for (me|us)\b': remember
  '^(little )?bit\b': a bit

# A reason or a remark, before the request or after it.
asides:
  - '^(?:hey|hi|hello|ok|okay),? (?!what|how|so\b|and\b|guess|forget)\w+,? (?=(?:what|how|will|is|tell me)\b)'  # any name for the robot
  - '^(?:(?:oh|well|right|ok|okay|so|sorry|never mind|look|listen),? )*(?:i|we|it|he|she|they|there|you''re|that''s|the|my|our|nobody|everyone)\b[^,.;!?]{3,60}(?:[,.;!]+ (?:so )?| so )(?=\w)'
  - '(?:[,.;!?]+ (?:because |cause |as |since )?|,? (?:because|cause|so that|so) )(?:i|we|it|he|she|they|there|you''re|that''s|the|my|our|nobody|everyone)\b[^,.;!?]{3,60}[.!?]*$'

# An aside with one of these changes the request, or makes it mere talk.
bears_on_it: |-
  (?x) \d | \b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|half|quarter
  |\w+day|tomorrow|tonight|morning|afternoon|evening|night|noon|week\w*|month\w*|hours?|minutes?|later|every|each
  |if|unless|when|whenever|until|once|after|before|but|except|only|instead|rather|mean|meant|kidding|joking
  |say|says|said|saying|tell|tells|told|ask|asks|asked|shout\w*|yell\w*|goes|went|wrote|reads?|heard|thought|think|like
  |called|dream\w*|always|never(?!\ mind)|usually|used|would|wish|won't|shouldn't|don't\ want|didn't|remember|forget|note)\b
