lists:
  misheard: {1: won, 2: "to|too", 4: for, 8: ate}  # Vosk writes whichever word is commoner

rules:
  timer: "[count down|alarm] timer[s]|count down [timer]|time or"
  set: "set[ting]|sat|said|start[ing]|begin|make|create|run|put|turn on|add|setup|get started|kick off|schedule|give|get|do|have|use|program|activate|launch|initiate|introduce|fix"
  # Requests for a timer vary most in their small words, so any few of these may stand in each gap.
  small: "a|an|the|my|your|me|us|for me|up|on|new|another|second|third|quick|please|going|running|set"
  wish: "[i|we] (need|want|require)|(i'd|we'd) (like|love)|(i'll|i'm (gonna|going to)) need"
  opening:
    - "[how about|(can|could|may) i [please]|let me|help me|(i|we|you) (have|need) to] (<set>|<wish>|can|could|(can|could|may) i) [<small>] [<small>] [<small>] [<small>]"
    - "[add] (a|an|another) [new]|new|the|my|(i'm requesting|(it's|it is) time to set|how about|what about) [a|an]"
  link:
    - "for|four|of|to|at|in|on|from|with|after|<roughly>|just|only|the next|up|me|please|now|and|it|that|which|so|make it|a (duration|period|length|time|total) of"
    - "is|be|needs|should|will|set|started|starting [right] now|going|running|run[s]|last[s]|lasting|calculated|programmed|scheduled"
    - "go[es] off|ring[s]|sound[s]|beep|end[s]|expire[s]|count[s|ing] [down]|(remind|alert|tell|wake) me|let me know"
  links: "[<link>] [<link>] [<link>] [<link>] [<link>]"
  closing: "[long|or so|ish|from now|[starting|beginning] [from] [right] now|(set|started|going) [up]|on|again|and start it|is needed|(should|will) do]"
  named: "(called|named|labeled|labelled|titled|and (call|name|label) it) {text:label}"
  purpose: "<named>|(for|of|in) [the|my|our|a|an|some] {label}|to [remind me (to|about|of)] {text:label}|(so [that]|while|because) (i|we) {text:reason}"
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
    - "[<opening>] [next|{label}] <timer> <links> {duration} <closing> [<purpose>]"
    - "[<opening>] [<roughly>] [a] {duration} [long] [{label}] <timer> <closing> [for me] [<purpose>]"
    - "[<opening>] <timer> (called|named|for [the|my|our]) {label} <links> {duration} <closing>"
    - "<opening> {label} {duration} <timer>"
    - "(i'm|i am|we're|we are) {text:reason} (so|please|(can|could) you|i (want|need) you to) [please] set (a|the|my) timer for {duration}"
    - "[<set>|<wish>] {duration} (on|for|is the (setting|time|length) (for|of|on)|is what i (want|need) (for|on)) [a|the|my] <timer>"
    - "(for|in) {duration} <opening> <timer>"
    - "(set|sat|said|start) [the|a] (time|clock) (for|to|of [for]) {duration}|put {duration} on the clock"
    - "[<opening>] <timer> for {misheard:minutes} minute[s]"
    - "set {duration} [for [the|my] {label}]"
    - "(time [me|this|it]|[start] (timing [me]|counting [down])|count [down]) [for|from] [the next] {duration} <closing> [for [the|my] {label}]"
    - "time (the|my|our) {label} for {duration}"
    - "[<set>] (a new one|another [one]|one [more]) for {duration}"
    - "<alert> (<later>|<is_over>)|(<later>|<is_over>) <alert>|i (need|want) to know <is_over>"

answers:
  how_long:
    - "[for|make it] [<roughly>] ({duration}|{number:minutes})"
