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
  pause: {"yes": "pause|suspend|freeze|hold"}
  resume: {"yes": "resume|un pause|un freeze|continue"}
  or_set: {"yes": "make (the|my|that)"}
  to: {"yes": "[to|for|until]"}
  shift: {1: "later|back", -1: "earlier|sooner"}
  later: {1: "-"}
  earlier: {-1: "-"}
  from_now: {"yes": "-"}
  unsure: {"yes": "-"}
  them: {every: "them [all|both]|(all|both) [of them]"}
  waking: {alarm: "(wake|waking) (me|us) [up]"}
  reminding: {reminder: "(remind|reminding) (me|us)"}

rules:
  the: "[the|my|our|this|that|those|these|your|any|a|an] [current|running|active|upcoming]"
  detail: "{duration:length} [long]|<clock> [<days>]|<days>['s] [<clock>]|{week_part:repeat} [<clock>]|<cycle>|[({near_day:days_ahead}|{this_half})'s] {label}"
  which_of_them:
    - "(for|at|of|set for|that is|called|named|in) [the|my] (<detail>|<moment>)|<moment>"
    - "(to|about) {text:label} [[just] [for] ({near_day:days_ahead}|{this_half})]"
  it:
    - "{next} {weekday}['s] [<clock>|{label}] {kind}"
    - "[{all}] <the> [{upcoming}|{newest}] [<detail>] {kind} [and [<the>] {kind}] [<which_of_them>]"
  that_one: "[the|my] ({duration:length}|<clock>|{label}) one"
  some: "<it>|<that_one>"
  new_time: "{number:amount}|{duration}|<later> {from_now}|<moment>|<except>|[<days>] <clock> [<ringing_days>]"
  running: "[currently|already|still] [set|running|going|active|on|scheduled|coming up]"
  how_long: "how (much [more] [time]|long|much longer|many [more] (minutes|seconds|hours))['s]"
  left: "[is|are|is there|are there|(do|have) (i|we) [still] (have|got)] [still] (left|remaining|to go)|remain[s]"
  ends: "(go[es] off|ring[s]|end[s]|finish[es]|[is|be] (done|up|over|finished|due))"
  no_need: "don't [bother]|do not|[there's] no need to|you (don't (need|have) to|needn't)"
  where_it_was: "[from] where (it was|(it|we|you) (left off|stopped|paused))"
  a_day: "[for|on] (<one_day> [{half}]|{this_half})"
  more: "[another|an (extra|additional)] {duration} [more]"

intents:
  show:
    - "((show|list|read [out]|check [on]|see|display|tell) [me|us] [about]) <it>|(give me|get) [a list of] [{all}] (my|the) {kind}"
    - "[<tell>] (what|which|how many) {kind} [(do|did) (i|we) (have|set)|have (i|we) [got]|(i|we) have|are [there]|is] <running> [[for] <days>]"
    - "[<tell>] (what are|what's [on]|when's|when are|what time (is|are)) <it> [set [for|to|at]] [[for] <days>]"
    - "((do|did) (i|we) (have|set)|have (i|we) got|(is|are) there|is|any) <it> <running> [[for] <days>]"
    - "(when|what time) (will|does|is) <it> [going to] <ends>"
    - "[<tell>] [what's] [the] status (of|on) <it>|<it> status|how's <it> [doing|going]|is <it> [almost|nearly] <ends> [yet]"
    - "[<tell>] (<how_long>|[what's] [the] time|what's) <left> [(on|in|for|of) (<some>|[the|my] {label})]"
    - "[<tell>] <how_long> [<left>|is|are] ((on|in|for) <some>|(until|till|til|before) <it> [<ends>]|<it> [set] for)"
    - "[<tell>] <how_long> on [the|my] {label}|[<tell>] (how much longer|how much time do (i|we) have|[what's] [the] remaining time) [(on|for) (<it>|[the|my] {label})]"
    - "(is|are) [the|my] {label} [almost|nearly] (done|ready|finished) [yet]|<how_long> (until|till|before) [the|my] {label} (is|are) (done|ready)"
    - "[<tell>] <how_long> (has|have|does|do) (<some>|(the|my|our) {label}) [still] (got|have|need) [left|to go|remaining]"
    - "[<tell>] <how_long> (to go|more|is there) (on|for) (<some>|[the|my] {label})|<how_long> for (the|my) {label}"
    - "(when (will|is|are)|when's) (the|my|our) {label} [going to] [be] (done|ready|finished)|(how's|how (is|are)) (the|my|our) {label} (doing|getting on|coming along)"
    - "(what's|where's|where is) <it> (at|on|up to|down to)|what time (did|have) (i|we|you) set <it> (for|to)"
    - "how many more (minutes|seconds)|is it time yet|is [the] time up [yet]"
  agenda:
    - "[<tell>] (what's (on|planned|scheduled|coming up)|what (do|have) (i|we) (have|got) [on|planned|scheduled]) [for] (<one_day> [{half}]|{this_half})"
    - "([<tell>] what's [on]|<tell>) (my|the|our) (schedule|agenda) [for] [<one_day>|{this_half}]"
    - "(is there|do (i|we) have|have (i|we) got) anything (on|planned|scheduled) [for] (<one_day> [{half}]|{this_half})"
    - "[is there|(have (i|we) got|do (i|we) have)] anything (on|happening|planned|coming up) <a_day>|what (am i|are we) (doing|meant to be doing) <a_day>"
    - "(what's|what does) <one_day> look[ing] like|what (do|did) (i|we) (need|have) to (do|remember) <a_day>|what's (in|on) the (diary|calendar) <a_day>"
  cancel:
    - "({hush}|{cancel}|{skip}|delete|remove|clear|drop|erase|wipe|scrap|discard|disable|get rid of|forget [about]|never mind) <some>"
    - "{hush_it:hush} <it> off|<it> off"
    - "([i|we] (don't|do not|no longer|won't) (need|want|be needing)|[there's] no [more] need for|(i'm|we're) (done|finished) with|don't (bother with|worry about)) <some> [any (more|longer)|after all]"
    - "<it> (can go|(isn't|is not|is no longer) needed) [any (more|longer)]"
    - "<no_need> ({waking:kind} <moment>|{reminding:kind} (to|about) [the|my] {text:label} [any more|after all])"
    - "({hush}|{cancel}|{skip}) <it> (just|only) [for] <days>|{hush_it:hush} <it> off [just|only] [for] <days>|{skip} <it> [just] [this] (once|time)"
    - "(no {kind}|{skip} [it]) <a_day> {unsure}"
  cancel_it:
    - "[no|never mind|oops|wait] [actually] cancel [that|this|{it}]"
    - "[no|never mind|oops|wait] [actually] (delete|remove|scrap|scratch|get rid of) (that|{it})"
  extend:
    - "(add [on] <more>|put (another {duration}|{number:minutes} more minute[s])) (to|on|onto|for) (<some>|[the|my] {label})"
    - "add <more>|give (me|it|<it>) another {duration}|[give (me|it|<it>)] {number:minutes} more minute[s]|another {duration}"
    - "give (<that_one>|the {label}) (another {duration}|{duration} (more|longer)|{number:minutes} more minute[s])"
    - "{less} <more> [(from|off [of]|on) (<some>|[the|my] {label})|off]"
    - "(extend|increase|lengthen|{shorten:less}) (<it> (by|for)|it by) <more>"
    - "make (<it>|it) {duration} (longer|{shorter:less})"
    - "(extend|lengthen|{shorten:less}|add [some] [more] [time|minutes] to) <it>|make <it> (longer|{shorter:less})|add [some] more time"
  restart:
    - "(restart|reset) <some> [(to|for) {duration}]"
    - "(change|update|adjust) it to {duration}"
  change:
    - "(change|move|update|adjust|reschedule|switch|reset|push [back]|postpone|{or_set}) [the (time|day) (of|for|on)] <some> [from (<clock>|{weekday})] {to} <new_time> [{oops} <new_time>] [instead]"
    - "(move|push|make|set|put|bring) <some> {to} [by] {duration} {shift}|(move|push|make) <some> {to} {shift} [by] {duration}"
    - "(delay|postpone|push back) <some> {to} [by] {duration} {later:shift}|(bring|move) <some> {to} (forward|up) [by] {duration} {earlier:shift}"
    - "(change|move|reschedule|adjust) <some>"
  rename:
    - "(rename|relabel) <some> [(to|as) {text:name}]|(call|name|label) [the|my|this|that] [{duration:length}|<clock>] {kind} {text:name}"
    - "change (the (name|label|text) (of|on|for) <some> to|<some> (name to|label to|to say)) {text:name}"
  snooze:
    - "[hit] snooze [it|that|[all] <the> (alarm|timer|reminder)[s]] [[for] <more>]"
    - "(remind me|wake me [up]|ring) again (in {duration}|later)|remind me later"
  pause:
    - "({pause}|{resume}) (<some>|the {label}) [for (now|a (moment|bit|sec[ond]))]|put <some> on (hold|pause)"
  run_on:
    - "(resume|un pause|un freeze) {them:all}|(start|run) {them:all} [up] again"
    - "(start|run) [{all}] (the|my|it) [{label}] [{kind}] [[back] up] [again]|(resume|un pause|continue|carry on|keep going) [it|that]"
    - "([re] start|resume|un pause|continue|carry on [with]|pick [up]|keep going [with]) [it|that|<it>] [back] [up] [again] <where_it_was>"
    - "(carry on|keep going|continue) with (it|<it>)|(get|set|start) (it|<it>) (going|running) [again]|let (it|<it>) (run|carry on|continue) [on|again]|take (it|<it>) off (pause|hold)"

answers:
  which_one:
    - "<the> <detail> [one|{kind}]|<the> (one|{kind}) <which_of_them>|<the> {kind}|<moment>"
    - "[the] ({ordinal:place}|{last:place}) [one|{kind}]"
    - "{all} [them]"
  to_when:
    - "[make it] {to} [<roughly>] <new_time>"
  to_what:
    - "[call it] {text:name}"
  how_much:
    - "[by] (<more>|{number:minutes})"

# As in "call it a day", and "name the timer for five minutes".
is_no_name: '(?i)^(off|quits|even|again|back|a (day|night)|(for|at|in) .*)$'
