lists:
  kind: {timer: "timer[s]|count down[s]", alarm: "alarm[s]", reminder: "reminder[s]"}
  all: {every: "all [of]|every", both: "both [of]"}
  hush: {"yes": "stop|end|dismiss|silence|halt|kill|(turn|switch|shut) off"}
  cancel: {"yes": "cancel"}
  skip: {"yes": "skip"}
  upcoming: {"yes": "next"}
  newest: {"yes": "last|latest|newest"}
  near_day: {0: today, 1: tomorrow}
  it: {"yes": "it|that one|this one"}
  hush_it: {"yes": "turn|switch|shut"}
  less: {"yes": "take [off|away|out]|remove|subtract|delete|deduct|knock [off]|cut"}
  shorten: {"yes": "decrease|reduce|shorten|cut"}
  shorter: {"yes": "shorter"}
  last: {0: "last|latest|newest"}

rules:
  the: "[the|my|our|this|that|those|these|your|any|a|an] [current|running|active|upcoming]"
  detail: "{duration:length} [long]|<clock> [<days>]|<days>['s] [<clock>]|{week_part:repeat} [<clock>]|[({near_day:days_ahead}|{this_half})'s] {label}"
  which_of_them:
    - "(for|at|of|set for|that is|called|named|in) [the|my] (<detail>|<moment>)|<moment>"
    - "(to|about) {text:label} [[just] [for] ({near_day:days_ahead}|{this_half})]"
  it: "[{all}] <the> [{upcoming}|{newest}] [<detail>] {kind} [and [<the>] {kind}] [<which_of_them>]"
  running: "[currently|already|still] [set|running|going|active|on|scheduled|coming up]"
  how_long: "how (much [more] [time]|long|much longer|many [more] (minutes|seconds|hours))"
  left: "[is|are|is there|are there|(do|have) (i|we) [still] (have|got)] [still] (left|remaining|to go)|remain[s]"
  ends: "(go[es] off|ring[s]|end[s]|finish[es]|[is|be] (done|up|over|finished|due))"
  more: "[another|an (extra|additional)] {duration} [more]"

intents:
  show:
    - "((show|list|read [out]|check [on]|see|display|tell) [me|us] [about]) <it>|(give me|get) [a list of] [{all}] (my|the) {kind}"
    - "[<tell>] (what|which|how many) {kind} [(do|did) (i|we) (have|set)|have (i|we) [got]|(i|we) have|are [there]|is] <running> [[for] <days>]"
    - "[<tell>] (what are|what's [on]|when's|when are|what time (is|are)) <it> [set [for|to|at]] [[for] <days>]"
    - "((do|did) (i|we) (have|set)|have (i|we) got|(is|are) there|is|any) <it> <running> [[for] <days>]"
    - "(when|what time) (will|does|is) <it> [going to] <ends>"
    - "[<tell>] [what's] [the] status (of|on) <it>|<it> status|how's <it> [doing|going]|is <it> [almost|nearly] <ends> [yet]"
    - "[<tell>] (<how_long>|[what's] [the] time|what's) <left> [(on|in|for|of) (<it>|[the|my] {label})]"
    - "[<tell>] <how_long> [<left>|is|are] ((on|in|for) <it>|(until|till|til|before) <it> [<ends>]|<it> [set] for)"
    - "[<tell>] <how_long> on [the|my] {label}|[<tell>] (how much longer|how much time do (i|we) have|[what's] [the] remaining time) [(on|for) (<it>|[the|my] {label})]"
  cancel:
    - "({hush}|{cancel}|{skip}|delete|remove|clear|drop|erase|wipe|scrap|discard|disable|get rid of|forget [about]|never mind) <it>"
    - "{hush_it:hush} <it> off|<it> off"
    - "i (don't|do not|no longer) (need|want) <it> [any more]"
    - "({hush}|{cancel}|{skip}) <it> (just|only) [for] <days>|{hush_it:hush} <it> off [just|only] [for] <days>|{skip} <it> [just] [this] (once|time)"
  cancel_it:
    - "[no|never mind|oops|wait] [actually] cancel [that|this|{it}]"
    - "[no|never mind|oops|wait] [actually] (delete|remove|scrap|get rid of) (that|{it})"
  extend:
    - "(add [on] <more>|put (another {duration}|{number:minutes} more minute[s])) (to|on|onto|for) (<it>|[the|my] {label})"
    - "add <more>|give (me|it|<it>) another {duration}|[give (me|it|<it>)] {number:minutes} more minute[s]|another {duration}"
    - "{less} <more> [(from|off [of]|on) (<it>|[the|my] {label})|off]"
    - "(extend|increase|lengthen|{shorten:less}) (<it> (by|for)|it by) <more>"
    - "make (<it>|it) {duration} (longer|{shorter:less})"
    - "(extend|lengthen|{shorten:less}|add [some] [more] [time|minutes] to) <it>|make <it> (longer|{shorter:less})|add [some] more time"
  restart:
    - "(restart|reset) <it> [(to|for) {duration}]"
    - "(change|update|adjust) (<it> [to]|it to) {duration}"
  snooze:
    - "[hit] snooze [it|that|[all] <the> (alarm|timer|reminder)[s]] [[for] <more>]"
    - "(remind me|wake me [up]|ring) again (in {duration}|later)|remind me later"
  pause:
    - "(pause|suspend|freeze|resume|unpause|continue) <it>"

answers:
  which_one:
    - "<the> <detail> [one|{kind}]|<the> (one|{kind}) <which_of_them>|<the> {kind}|<moment>"
    - "[the] ({ordinal:place}|{last:place}) [one|{kind}]"
    - "{all} [them]"
  how_much:
    - "[by] (<more>|{number:minutes})"
