rules:
  erase: "forget|erase|delete|wipe|clear"
  telling: "(i|we) [have|just] (said|told you|talked|discussed|asked [you])|i've (said|told you)|we've (said|talked|discussed)"

intents:
  forget_everything:
    - "forget [about] everything [you (know|remember)|<telling> [about]]"
    - "<erase> ([all [of]] your [whole|entire] (memory|memories)|all [of] our (conversations|chats))"
    - "<erase> everything (you (know|remember)|from your memory)"
  forget_last:
    - "forget that|<erase> (what|the last thing) <telling> [about]"
  forget:
    - "<erase> (what|everything|all|anything) [that] (<telling>|you (know|remember)) [about] {text:topic}"
    - "forget (everything|all) (about|from) {text:topic}"
    - "<erase> (our|the) (conversation|chat|talk)[s] [about|from|of] {text:topic}"
    - "(<erase>|remove) {text:topic} from [your] memory"
  maybe_forget:
    - "forget [about|that] {text:topic}"

owned_talk: "(?i)['’]s?$|['’]s (?:conversation|chat|talk)s?$"
# A day as a fact may mention it.
named_day: '(?i)^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?$|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)'

# These are matched against text in lower case.
determiner: '^(?:the|my|our|an?) '
after_a_subject: " (?:is|are|was|were|has changed|changed)\\b"
# What two forms of one word may differ by.
inflection: '(?<=\w[^aeiou])(?:ie[sd]|y)$|(?<=\w{3})(?:(?<=(\w))\1?(?:ing|ed)|es?|(?<!s)s)$'
# Names that are also words with no meaning of their own, and the uses in which they are no name.
name_or_verb: '\b(?:will|can)\b'
as_a_verb: |
  (?x) \b(?:i|we|you|he|she|it|they|that|this|there|who|what)\ (?:will|can)\b | \bcan't
    |^(?:will|can)(?=\ (?:i|we|you|he|she|it|they|that|this|there|the|an?|my|our|do|\w+one)\b)
    |(?<=\W)(?:will|can)(?=\ (?!(?:is|was|has|had|and|or|said|told|came|went|got|at|in|on|to|for|from|about
      |with|today|tomorrow|yesterday|will|can|(?!this|always|his)\w+[^s\W]s|\w+[^e\W]ed)\b)\w)
