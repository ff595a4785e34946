rules:
  keep: "remember|memori(z|s)e|note|(take|make) [a] note|(keep|bear) in mind|(don't|do not) forget"
  ask: "<tell>|remind me|do you remember|remember"
  talked: "(talk|speak|chat|talking|chatting|talked|spoke|chatted) about|discuss|discussed|discussing"

intents:
  remember:
    - "<keep> (that|this) {text:fact}"
  remember_something:
    - "remember (this|something)"
  remember_statement:
    - "<keep> {text:fact}"
  correct:
    - "[no] (correction|actually|update|i meant|that's wrong|from now on) {text:fact}"
  look_up:
    - "[<ask>] (what's|what (are|was|were)|when's|when (are|was)|who's|who is) {text:topic} [again|called]"
    - "<ask> (what|when|who) {text:topic} (is|are|was)"
    - "(do you remember|remind me of) {text:topic}"
  look_up_place:
    - "[<ask>] (where's|where (is|are|was|were)) {text:topic} [again|kept|parked]"
    - "[<ask>] where (did|do|have) (i|we) (put|leave|left|keep|park) {text:topic}"
    - "<ask> where ((i|we) (put|left|keep|parked) {text:topic}|{text:topic} (is|are))"
  look_up_habit:
    - "[<ask>] (where|when|what) (did|do|does) {text:topic}"
  look_up_birthday:
    - "[<ask>] [when's|what's] {name:person} (birthday|date of birth) [is]"
    - "[<ask>] [when's|what's] the (birthday|date of birth) of {name:person}"
    - "[<ask>] when was {name:person} born"
  list_facts:
    - "[<tell>] what [else|facts|things] (do you remember|have you remembered) [about me]"
    - "what do you know about me|what (did|have) i (ask|asked|tell|told) you to remember"
    - "(list|<tell>) [all] ([the|my|your] [stored|saved] facts|(what|everything) you remember)"
  facts_about:
    - "[<tell>] what (do you|you) (remember|know) about {text:topic}"
  past_chats:
    - "[<ask>] what [did|were|have] (we|i) <talked> {text:topic}"
    - "[<ask>] what [did] i (say|said|tell you|told you) [about] {text:topic}"
  introduce:
    - "(my name is|my name's) {name:person}"
  maybe_introduce:
    - "(i'm|i am|[you can] call me) {name:person}"
    - "this is {name:person} speaking"
  come_back:
    - "(it's [me]|this is) {name:person} [again|here]"
    - "{name:person} (here|speaking)"
  who_am_i:
    - "[<ask>] (who am i|who i am|[what's] my name|who's speaking|who is speaking)"

answers:
  what_to_remember:
    - "[that] {text:fact}"

# The rest are regular expressions. A whole "fact" that is really a question or a reminder:
not_a_fact: '(?:to|about|when|what|where|who|how|why|if|whether|time|day|song|one|for (?:me|later)|down)\b.*|\S+'
# What makes the words after a bare "remember" a statement:
statement: "\\b(?:is|are|am|i'm|has|have|(?:like|love|hate|prefer|live|work|need|keep)s?|put|left|parked)\\b."
# What to drop from "my dog's name" to ask for "my dog", and from "Alice's" to leave a name:
name_of: "(?i)['’]s name$|^the name of "
possessive: "(?i)['’]s?$|['’]s (?:conversation|chat|talk)s?$"
not_a_name: >-
  (?x) (?:a|an|the|so|very|too|on|off|out|up|back|new|just|still|really)\b.*|\w{3,}(?:ing|ed|ish|ese)
  |ok|okay|fine|good|great|well|sorry|sure|ready|done|here|there|home|late|later|busy|cold|hot|sad|happy|hungry|sick|ill|lost|awake|maybe
  |american|canadian|australian|german|french|italian|korean|indian|mexican|russian|dutch|catholic|muslim|vegan|vegetarian
