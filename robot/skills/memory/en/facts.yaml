lists:
  asking: {what: "what|who|which|how [much|many|often|long]", when: "when|(what|which) (time|day)", where: where}
  we_put: {"yes": "put|leave|left|keep|hide|hid|hidden|store"}
  plural: {"yes": "they're|they are"}

rules:
  keep: "remember [for (me|us)]|memori(z|s)e|note|(take|make) [a] note|(keep|bear) in mind|(don't|do not) forget"
  ask: "<tell>|remind me|do you remember|remember"
  be: "is|are|am|was|were"
  do: "did|do|does|can|should|will"
  preposition: "to|in|on|at|of|for|with|from|about"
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
  correct_it:
    - "(no|[no] (correction|actually|sorry|i meant|that's wrong)) (it's|{plural}) {text:fact}"
  report_change:
    - "(i|we|i've|we've) [have] (moved|changed|put|left|hid|parked|lent) {text:what}"
    - "{text:what} ((is|are) now|[has|have] [been] (changed|moved) to) {text:value}"
    - "{text:what} (is|are) {text:value} now"
  offer_to_remember:
    - "{text:what} (is|are) {text:value}"
  look_up:
    - "[<ask>] (what's|what (are|was|were)|who's|who is) {text:topic} [again|called]"
    - "<ask> (what|who) {text:topic} (is|are|was)"
    - "(do you remember|remind me of) {text:topic}"
  look_up_time:
    - "[<ask>] (when's|when (are|was)|what (time|day|date) (is|are)) {text:topic} [again]"
    - "<ask> (when|what (time|day|date)) {text:topic} (is|are|was)"
  look_up_former:
    - "[<ask>] (what|when|where) (was|were) {text:topic} (before [that]|previously)"
    - "[<ask>] (what|when|where) did {text:topic} use[d] to be"
    - "[<ask>] (what's|what (was|were)) (the|my|our) (old|previous) {text:topic}"
  go_back:
    - "((go|change|switch) back to|bring back|restore) (the|my|our) (old|previous) {text:topic}"
    - "change {text:topic} back"
  look_up_place:
    - "[<ask>] (where's|where (is|are|was|were)) {text:topic} [again|kept|parked|located|now]"
    - "[<ask>] where (did|do|have) (i|we) ({we_put}|park) {text:topic}"
    - "<ask> where ((i|we) ({we_put}|parked) {text:topic}|{text:topic} (is|are))"
  look_for:
    - "(have you|has (anyone|anybody)) seen {text:topic} [anywhere]|(did|do) you see {text:topic} anywhere"
    - "([i|we] (can't|cannot|can not) find|(i|we|i've|we've) [have] (lost|misplaced)) {text:topic} [anywhere]"
    - "((i'm|i am|we're) looking for|help me find|where (can|do|would) i find) {text:topic}"
    - "[<ask>] (who (has [got]|borrowed|took)|who's got) {text:topic}"
    - "[<ask>] who (did|have) (i|we) (lend|lent|loan) {text:topic} to"
    - "(any idea|i (forget|forgot|don't remember|can't remember)) where ({text:topic} (is|are)|(i|we) {we_put} {text:topic})"
    - "where (has|have|did) {text:topic} (gone|got to|go)"
  look_up_habit:
    - "[<ask>] {asking} <do> {text:topic} [again]"
    - "[<ask>] (what's|(what|who|where) <be>) {text:topic} <preposition> [again]"
    - "[<ask>] how (old|much|many|tall|big|long) <be> {text:topic}"
    - "[<ask>] (what|which|how many) [(kind|sort|type) of] {name:kind} (<be>|<do>) {text:topic}"
    - "<ask> (what|who) {text:topic} <preposition>"
  look_up_who:
    - "[<ask>] (who|who's) {text:topic}"
  look_up_whether:
    - "(is|are|am|does|do|did|can|has) {text:topic}"
    - "<ask> (if|whether) {text:topic}"
  look_up_birthday:
    - "[<ask>] [when's|what's] {name:person} (birthday|date of birth) [is]"
    - "[<ask>] [when's|what's] the (birthday|date of birth) of {name:person}"
    - "[<ask>] when was {name:person} born"
  list_facts:
    - "[<tell>] what [else|facts|things] (do you remember|have you remembered)"
    - "what (did|have) i (ask|asked|tell|told) you to remember"
    - "(list|<tell>) [all] ([the|my|your] [stored|saved] facts|(what|everything) you remember)"
  facts_about_me:
    - "[<tell>] (what [else|facts|things]|everything|anything) (do you|you) (know|remember) about me"
    - "what have (you (remembered|learned|learnt)|i told you) about (me|myself)|<tell> about (me|myself)|do you (know|remember) anything about me"
  facts_about:
    - "[<tell>] what (do you|you) (remember|know) about {text:topic}"
  past_chats:
    - "[<ask>] what [did|were|have] (we|i) <talked> {text:topic}"
    - "[<ask>] what [did] i (say|said|tell you|told you) [about] {text:topic}"

answers:
  what_to_remember:
    - "[that] {text:fact}"

# The rest are regular expressions. A whole "fact" that is really a question or a reminder:
not_a_fact: '(?:to|about|when|what|where|who|how|why|if|whether|time|day|song|one|for (?:me|later)|down)\b.*|\S+'
# What makes the words after a bare "remember" a statement:
statement: "\\b(?:is|are|am|i'm|has|have|(?:like|love|hate|prefer|live|work|need|keep)s?|put|left|parked|lent|gave|borrowed|hid|moved|owes?|takes?)\\b."
# What comes before a reported change, and what shows that none is reported:
opening: '(?i)^(?:(?:hey|oh|ok|okay|so|and|by the way)\b[, ]*)+'
no_statement: '(?i)\?|\b(?:if|whether|when|what|where|who|why|how|did|think|wish|maybe|never)\b'
# What shows that a statement is more than a plain telling of where a thing is:
no_plain_telling: '(?i)^(?!(?:my|our|the|\w+[''’]s) )|[,;]|n[''’]t\b|\b(?:not|no|and|but|so|because|always|again|still|probably|somewhere|you|your|please|fire)\b'
me: me
# A fact that ends in a code, whose "!" or "?" is part of it, and a request whose "?" is not:
code: '(?i)(?:[a-z]\S*\d|\d\S*[a-z])\S*$(?<!\d[ap]m)(?<!\d(?:st|nd|rd|th))|\b(?:pass(?:word|phrase)|\w*code|pin|login|username)\b.* (?:is|to)(?: now)? \S+$'
question: '(?i)\b(?:can|could|will|would) you\b'
# Other names by which the same thing may have been told, for each kind of question.
also_called:
  what: {"(?i)['’]s name$|^the name of ": '', '$': "'s name"}
  when: {'(?i) (?:day|appointment)$': '', '(?i)s?(?: (?:go|goe?s|going) out| (?:get )?collected)?$': ' day', '$': ' appointment'}
# Small talk that a template has taken for the start of a name.
lead_in: '(?!)'
# With no answer, a question is the memory's if it is of something "ours" or a private matter...
ours: '^(?:my|our) '
full_name: ' '  # which is seldom one of the family's
private_matter: '\b(?:password|passcode|pin|(?:gate|door|alarm|lock|garage|safe) code|allergic|appointment)$'
# ...and not if it is of the world, or of what another skill keeps.
not_ours: |
  (?x) ^(?:an?|some|i|we|you|it|there)\b|\b(?:your|nearest|closest|best|cheapest|near|nearby|and|or|but|in|on|at|of|for|to\ \w+$
    |lists?|timers?|alarms?$|reminders?|location|order|package|parcel|mind|way|voice|temper|job|patience|place|appetite)\b
# To say it back.
as_yours: {'(?i)\b(?:my|our)\b': your}
plural: '(?<![su])s$'
to_be: [is, are]
# What to drop from "Alice's" to leave a name:
possessive: "(?i)['’]s?$|['’]s (?:conversation|chat|talk)s?$"
