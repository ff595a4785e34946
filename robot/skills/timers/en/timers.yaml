lists:
  and_another: {"yes": "and (another [one]|one)"}
  comma: {"yes": "-"}
  misheard: {1: won, 2: "to|too", 4: for, 8: ate}  # Vosk writes whichever word is commoner

rules:
  timer: "[count down|alarm] timer[s]|count down [timer]|time or"
  set: "set[ting]|sat|said|start[ing]|begin|make|create|run|put|turn on|add|setup|get started|kick off|schedule|give|get|do|have|use|program|activate|launch|initiate"
  # Requests for a timer vary most in their small words, so any few of these may stand in each gap.
  small: "a|an|the|my|your|me|us|for me|up|on|new|another|one|second|third|2nd|3rd|quick|please|going|running|set"
  wish: "[i|we] (need|want|require)|(i'd|we'd) (like|love)|(i'll|i'm (gonna|going to)) need"
  opening:
    - "[how about|(can|could|may) i [please]|let me|help me|(i|we|you) (have|need) to] (<set>|<wish>|can|could|(can|could|may) i) [<small>] [<small>] [<small>] [<small>]"
    - "[add] (a|an|another) [new]|new|the|my|(how about|what about) [a|an]"
  link:
    - "for|four|of|to|at|in|on|from|with|after|<roughly>|just|only|the next|up|me|please|now|and|it|that|which|so|make it|a (duration|period|length|time|total) of"
    - "is|be|needs|should|will|set|started|starting [right] now|going|running|run[s]|last[s]|lasting|scheduled"
    - "go[es] off|ring[s]|sound[s]|beep|end[s]|expire[s]|count[s|ing] [down]|(remind|alert|tell|wake) me|let me know"
  links: "[<link>] [<link>] [<link>] [<link>] [<link>]"
  closing: "[long|or so|ish|from now|[starting|beginning] [from] [right] now|(set|started|going) [up]|on|again|and start it|(should|will) do]"
  named: "(called|named|labeled|labelled|titled|and (call|name|label) it) {text:label}"
  purpose: "<named>|(for|of|in) [the|my|our|a|an|some] {label}|to [remind me (to|about|of)] {text:label}|(so [that]|while|because) (i|we) {text:reason}"
  length:
    - "{duration}"
    - "{duration} {oops} [for] ({duration}|{number:amount})|{number:amount} {oops} {duration}"
  for_it: "for [the|my|our] {label}"
  one_more:
    - "{also} [[a] timer] [for] ({duration} [timer] [<for_it>]|{number:amount} <for_it>)"
    - "{also} ([a|an|the] {label} [timer|one]|[[a] timer] <for_it>) for ({duration}|{number:amount})"
    - "{also} [a] {duration} {label} timer|{and_another:also} [timer] for {number:amount}"
  first_of_several:
    - "[<opening>] [two|three] <timer> [one] [for] {duration} [<for_it>]|[<set> [me|us]|<wish>] {duration} [on] <for_it>|time (the|my|our) {label} for {duration}"
    - "[<opening>] ({label} <timer>|<timer> <for_it>) for {duration}|[<opening>] {duration} [{label}] <timer>"
  asking: "[(can|could|may) i|let me|help me] (set [up]|start|begin|create|make|put [on]|run|turn on|program|give (me|us)|activate|schedule|<wish>) [<small>] [<small>] [<small>]"
  lead_in: "so [please]|please|(can|could|would|will) you [please]|[and] i (want|need) you to"
  alert:
    - "(tell|alert|notify|warn|ping|buzz|call|wake|remind) (me|us) [up]|let (me|us) know|be (alerted|notified|told)"
    - "ring|beep|buzz|go off|(sound|ring|set off) (a|an|the) (alarm|bell)|give me (a|an) (heads up|warning|alert|shout)"
  is_over: "(when|once|after) [it's been|it has been] {duration} [(is|are) (up|over|done)|(has|have) (passed|elapsed|gone by)|pass[es]]"

intents:
  ask_how_long:
    - "[<opening>] <timer> [for ({number}|{clock_digits})|for|again]"
    - "<opening> {label} <timer>"
    - "<opening> <timer> (<named>|for [the|my|our] {label})"
    - "time (me|something [for me]|my {label})"
  start_timer:
    - "[<opening>] [next|{label}] <timer> <links> <length> <closing> [<purpose>]"
    - "[<opening>] [<roughly>] [a] <length> [long] [{label}] <timer> <closing> [for me] [<purpose>]"
    - "[<opening>] <timer> (called|named|for [the|my|our]) {label} <links> <length> <closing>"
    - "[<opening>] <timer> for {duration} <for_it> {oops} ({duration}|{number:amount})"
    - "<opening> {label} {duration} <timer>"
    - "[<set>|<wish>] {duration} (on|for) [a|the|my] <timer>"
    - "(for|in) {duration} <opening> <timer>"
    - "(set|sat|said|start) [the|a] (time|clock) (for|to|of [for]) {duration}|put {duration} on the clock"
    - "[<opening>] <timer> for {misheard:minutes} minute[s]"
    - "set <length> [<for_it>]|put <length> on [<for_it>]"
    - "(time [me|this|it]|[start] (timing [me]|counting [down])|count [down]) [for|from] [the next] {duration} <closing> [for [the|my] {label}]"
    - "time (the|my|our) {label} for {duration}|<wish> to be timed for {duration}"
    - "<opening> (stop watch|stopwatch) (for|to) {duration}"
    - "<opening> <timer> and (stop|end) it (after|in) {duration}"
    - "<opening> <timer> so [that] (i|we) can {text:label} in {duration}"
    - "[<set>] (a new one|another [one]|one [more]) for {duration}"
    - "<alert> (<later>|<is_over>)|(<later>|<is_over>) <alert>|i (need|want) to know <is_over>"
    - "<first_of_several> [{comma:also} {duration} <for_it>] <one_more> [<one_more>]"
  start_timer_instead:
    - "[no] [<opening>] [{label}] <timer> <links> {duration} (not|instead of|rather than) [for] ({number:unsaid}|{duration:unsaid})"
  start_timer_loosely:
    - "[{text:aside} <lead_in>] <asking> [{name:aside}] <timer> [{text:aside}] {duration} [{text:aside}]"
    - "[{text:aside} <lead_in>] <asking> [{text:aside}] {duration} [{text:aside}] <timer> [{text:aside}]"
    - "{text:aside} {duration} [{text:aside}] [<lead_in>] (set|start) (a|the|my) <timer> [for (it|that|them)]"
    - "(do|get|have|use) a <timer> for {duration} [{text:aside}]"
    - "[a|new] [{label}] <timer> [please] [for|of] {duration} (for|to|so) {text:aside}"
    - "[a|new] {duration} [{label}] <timer> [please] (for|to|so) {text:aside}"
    - "(can|could|may) i [please] (get|have) (a|an) ([{label}] <timer> [{text:aside}] {duration}|{duration} [{label}] <timer>) [{text:aside}]"
    - "<for_it> <asking> <timer> for {duration}"
    - "[<opening>] <timer> <links> {number:minutes} {name:typo}"
    - "<opening> {number:minutes} {name:typo} <timer>"

answers:
  how_long:
    - "[for|make it] [<roughly>] (<length>|[{number:amount} {oops}] {number:minutes}) [ish|or so|should do]"

misspelt_minutes: '(?i)^m[inu]{2}[inute]{2,5}s?$'
# In "shorten timer for ten seconds", the first word is no label.
alters_a_timer: '(?i)^(shorten|lengthen|extend|increase|decrease|reduce|lower|change|update|adjust|edit|modify|alter|switch|replace|remove|subtract|deduct)$'
# A supposition, a report or a question about a timer asks for none.
only_talks_of_one: >-
  (?ix) \b(if|suppos\w+|imagine|whether|when|whenever|should|shall|would|did|do)\ (i|we|he|she|they|someone)\ (set|start|put|need|use|were|had)\b
  | \b(enough|too\ (long|short|much|little))\b | \b(would|will|is|does)\ (that|it|this)\ (be|work|do)\b(?!\ (possible|ok))
  | \b(recipe|packet|box|he|she|they)\ (says?|said|wants?|sets?)\b
# What any timer does, which adds nothing to a request for one.
goes_without_saying: >-
  (?ix) \b(and\ )?(start|set|run|begin)\ it\b(?!\ (in|at|after)\b) | \b(start|begin)(ing|ning)?\ (right\ )?now\b
  | \b(and\ )?(go(es|ing)?\ off|(ring|sound|beep|end|stop|finish|expire)s?(?=\ (in|after)$))(\ after$)?
  | \b(and\ )?((tell|alert|notify|remind)\ me|let\ me\ know)(\ when\ (it['’]s|it\ is|(the\ )?time\ is)\ (done|up|over|finished|ready)|\ (in|after)$)
  | \b(so|to)\ (i\ |we\ )?know\ when\b | \bso\ (i|we)\ don['’]t\b
# Among words that were not read, any of these may make it a different request, or none at all.
changes_the_meaning: >-
  (?ix) \d | \b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)\b
  | \b(half|quarter|seconds|minutes?|hours?|days?|weeks?|under|over|less|more|extra|another|additional|longer|shorter|minus|plus|twice|by)\b
  | n['’]t\b | \b(no|not|never|without|except|or|and|then|but|if|unless|when|whenever|once|until|before|after|how|why|what|whether)\b
  | \b(did|was|were|had|said|says|told|ago|earlier|later|yesterday|tomorrow|tonight|noon|midnight|\w+day|every|each|daily|repeat\w*|recurring)\b
  | \b(add\w*|exten\w+|increas\w+|decreas\w+|reduc\w+|remov\w+|take|left|remain\w*|off|back|forward|ahead|paus\w+|hold|stop\w*|cancel\w*|delet\w+)\b
  | \b(reset|restart\w*|resum\w+|chang\w+|remember|note|list|buy|code|script|function)\b | \b(start|begin|remind)\w*\b | \bas\ soon\b | ^to$
  | \b(subtract\w*|deduct\w*|shorten\w*|lower\w*|cut|drop\w*|taken|clear\w*|eras\w+|end(ed)?|gone|kill\w*|silenc\w+|dismiss\w*|continu\w+|unpaus\w+|again)\b
  | \b(warn\w*|notice|heads.up|know|see|show\w*|status|check\ (on|the|my)$|current|existing|running|active|onto) \b | \b(to|from)\ (the|my|this|that)$
# As in "my alarm's set for seven", which asks for nothing.
is_a_statement: >-
  (?ix) ^\W*((oh|ok|okay|so|well|and|yes|yeah|actually|now)\W+)*((the|my|our|your|that|this)\ (\w+\ ){0,2})?(timer|alarm|reminder|countdown)(\ clock)?
  (['’]s|s\ (set|on)|s?(\ for\ (the|my|our)\ \w+)?\ (is|are|was|will|goes|rings|ends|runs|lasts))\b
