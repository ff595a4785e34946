lists:
  asking: {what: what, when: "when|what (time|day)", where: where}
  plural: {"yes": "they're|they are"}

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
  correct_it:
    - "(no|[no] (correction|actually|sorry|i meant|that's wrong)) (it's|{plural}) {text:fact}"
  report_change:
    - "(i|we|i've|we've) [have] (moved|changed|put|left) {text:what}"
    - "{text:what} ((is|are) now|[has|have] [been] (changed|moved) to) {text:value}"
    - "{text:what} (is|are) {text:value} now"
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
    - "[<ask>] (where's|where (is|are|was|were)) {text:topic} [again|kept|parked]"
    - "[<ask>] where (did|do|have) (i|we) (put|leave|left|keep|park) {text:topic}"
    - "<ask> where ((i|we) (put|left|keep|parked) {text:topic}|{text:topic} (is|are))"
  look_up_habit:
    - "[<ask>] {asking} (did|do|does) {text:topic}"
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

answers:
  what_to_remember:
    - "[that] {text:fact}"

# The rest are regular expressions. A whole "fact" that is really a question or a reminder:
not_a_fact: '(?:to|about|when|what|where|who|how|why|if|whether|time|day|song|one|for (?:me|later)|down)\b.*|\S+'
# What makes the words after a bare "remember" a statement:
statement: "\\b(?:is|are|am|i'm|has|have|(?:like|love|hate|prefer|live|work|need|keep)s?|put|left|parked)\\b."
# What comes before a reported change, and what shows that none is reported:
opening: '(?i)^(?:(?:hey|oh|ok|okay|so|and|by the way)\b[, ]*)+'
no_statement: '(?i)\?|\b(?:if|whether|when|what|where|who|why|how|did|think|wish|maybe|never)\b'
# A fact that ends in a code, whose "!" or "?" is part of it, and a request whose "?" is not:
code: '(?i)(?:[a-z]\S*\d|\d\S*[a-z])\S*$(?<!\d[ap]m)(?<!\d(?:st|nd|rd|th))|\b(?:pass(?:word|phrase)|\w*code|pin|login|username)\b.* (?:is|to)(?: now)? \S+$'
question: '(?i)\b(?:can|could|will|would) you\b'
# What to drop from "my dog's name" to ask for "my dog", and from "Alice's" to leave a name:
name_of: "(?i)['’]s name$|^the name of "
possessive: "(?i)['’]s?$|['’]s (?:conversation|chat|talk)s?$"
