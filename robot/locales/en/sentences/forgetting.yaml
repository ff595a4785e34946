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

possessive: "(?i)['’]s?$|['’]s (?:conversation|chat|talk)s?$"
