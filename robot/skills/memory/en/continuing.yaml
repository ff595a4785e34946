# These are tried before the other files' sentences, and mean nothing unless the memory spoke last.
lists:
  aspect:
    where: "where('s| is| are) (it|that|they|he|she)"
    when: "when('s| is| are) (it|that|they)"
    before: "(what|where|when) (was|were) (it|that|they) before|before that"
  plural: {"yes": "they're|they are"}

rules:
  i_mean: "(no|sorry|actually) [i (said|meant|mean)]|i (said|meant|mean)"

intents:
  correct_a_part:
    - "(<i_mean>|[no] make (that|it)|correction) {text:part}"
  ask_likewise:
    - "(and|(what|how) about) {text:other}"
  ask_instead:
    - "<i_mean> {text:other}"
  ask_more:
    - "{aspect}"

answers:
  after_a_miss:
    - "[remember [that]] (it's|{plural}) {text:value}"

# Regular expressions: whose a thing was, and whose it is now asked to be.
owner: "(?i)^(?:.*['’]s|my|our|the) "
whose: "['’]s(?: ones?)?$"
my_own: '(?i)mine|me'
a_name: '[A-Z][a-z]+'
first_name: '(?i)^(?:(?:my|our|the) )?\S+'
