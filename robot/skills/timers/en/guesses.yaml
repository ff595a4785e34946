guessing:
  hint: set an alarm for 7 tomorrow
  cue: 'timer|alarm|remind|count ?down|\bwak(e|ing)\b|\b(get|getting|be) up\b'
  undecided: [calendar_set, calendar_query, calendar_remove, calendar_update, reminder, reminder_update]
  not_ours: >-
    (?x) \b(lights?|computer|write|code|buy|fire|smoke|burglar|car|security)\b
    | ^(\w+\ )?(if|suppos\w+|imagine|when|whenever|should|would)\ (i|we|he|she|they|someone)\b | \b(enough|too\ (long|short))\b
    | \b(would|will|does)\ (that|it|this)\ (be|work|do)\b(?!\ (possible|ok))
  guesses:
    start_timer:
      cue: 'timer|count ?(down|off|to|from)|clock|stopwatch|\b(time (it|me|the)|(tell|alert|give) me|let me know|shout|holler|chime|measure|keep track)\b'
      hint: set a timer for 5 minutes
      labels: [timer]
      like: [ask_how_long, start_timer_loosely]
      examples:
        - "(stick|pop|chuck|whack|get|fire up|spin up) [a] [{name}] timer [on|going] [for] {duration}"
        - "(i need|give me|let's do|count off|measure|keep track of|clock) {duration} (on the timer|for the {name}|starting now)"
        - "(the {name} needs|i'm cooking {name} for|i'm taking a break for) {duration} [so] (time it|set a timer|tell me when it's done)"
        - "(shout|holler|chime|sound|signal|make a noise|give me a nudge) (in|after) {duration}|[start a] (stopwatch|egg timer|kitchen timer) for {duration}"
        - "(i'm (cooking|baking|going for a run|working out|studying)|the {name} is in the oven) [so|and] [please] (set|start) (a|the|my) timer for {duration}"
        - "(set|start|turn on|have) (the|my|a) timer (at|on|to go off in|that will last|to run) {duration}|time me for [the next] {duration}"
        - "(timer|countdown) [please|for|of|lasting] {duration} [go|start|begin]|(alert me|let me know|tell me) when {duration} (is up|has gone by|have passed)"
      spot:
        length: "{duration}"
        name: "(for (the|my|our)|called|named) {label}|(a|an|the|my) {label} timer"
      blocked_by: >-
        (?x) \b(left|remain\w*|add\w*(?!\ an?(other)?\b)|exten\w+|more|less|extra|(in|de)creas\w+|reduc\w+|take|subtract\w*|remov\w+|delet\w+|off\ the|by|the\ last
        |under|over|almost|nearly|soon|start\w*\ (in|at|when)|hours?|minutes?|cut|gone|clear|ran|timer\ (has|was)|^which|how(?!\ about)
        |cancel\w*|paus\w+|resum\w+|stop\w*|chang\w+|updat\w+|edit|adjust\w*|modif\w+|alter|switch|replace|shorten|lengthen|lower|deduct|reset|restart\w*|tomorrow|tonight|before|noon|midnight|(?<!i\ )[ap]\.?\ ?m)\b
      doubtful:
        label: ' '
        unread: '^(?!.*\b(set\w*|start\w*|begin|put|make|create|run|on|go|count\w*)\b).*\b(the|my|that) (… |\w+ )?timer'
      ask: "to set a timer[ for {length}][, called {label}]"
    set_alarm:
      cue: 'alarm|remind|\b(wake (me|us)|wake.?up call|awake|(get|be|i.m) up|out of bed|(ring|buzz|rouse|alert|nudge) m[ey])\b'
      labels: [alarm_set, alarm]
      examples:
        - "(make sure i'm|i have to be|i need to be|i must be) (up|awake|out of bed) (at|by) <clock> [tomorrow]"
        - "(stick|pop|put|program|activate|get) [an|my] alarm [on] for <clock> [<days>]|(ring|buzz|rouse) me at <clock>"
        - "(nudge me|give me a reminder|i need reminding|make sure i remember) to {text} (at <clock>|tomorrow|in {duration})"
      spot:
        when: "<days> [at|for] <clock>|[at|for|by] <clock> <days>|(at|for|by|to|around) <clock>|<later>|for {duration}|<clock> alarm"
        day: "<days>"
        waking: "{wake}|{rise:wake}"
        reminding: "({remind}|{reminder}|reminding) [(to|about) {text:label}]"
      blocked_by: >-
        (?x) \b(\w+days?|tomorrow|tonight|week\w*|month|noon|midnight|morning|evening|night|before|after|earlier|later|when|hours?|minutes
        |utc|gmt|[ecmp][sd]?t|[bijk]st|ces?t|ae[sd]t|eastern|central|mountain|pacific|(time)?zone|(?<!alarm\ )(?<!the\ )(?<!\b[oi]n\ )(?<!up\ )time
        |mon|tues?|weds?|thu|thurs?|fri|(?<=.)sat|sun
        |at(?=\ …)|timer|remind|stop|cancel|delete|remove|off(?<!go\ off)|change|move|did|is\ (my|the|there)|(?<!i\ )[ap]\.?\ ?m)\b
      ask: "to set an alarm[ {when}]"
    show:
      hint: what alarms do I have
      labels: [alarm_query]
      examples:
        - "(how's|how are we doing on|where are we with|what's happening with|update me on|are we nearly done with) the [{name}] timer"
        - "(is there|have i got|did (i|you) set|confirm) (an|my|any|the) alarm [for tomorrow|for <clock>]|what time (am i|i am) (getting|waking) up [tomorrow]"
        - "(check|see|tell me|confirm) (if|whether) (i've|i have|you) set (an|my|the) alarm [for <clock>]|i want to see (my|all|the) [set] alarms"
        - "how (long|much time) (till|until|before) the {name} is (done|ready)|what reminders have i got [coming up]"
      spot:
        what: "(the|my) {label} timer|{kind}"
        day: "<days>"
        hour: "<clock>"
      blocked_by: '\b(cancel|delete|remove|add|change|move)\b'
      ask: to hear what is set
    cancel:
      hint: cancel the 7 o'clock alarm
      labels: [alarm_remove]
      examples:
        - "(get rid of|delete|i no longer want) the {kind} {name}"
        - "(remove|delete|cancel) (any|the|all) {kind} (that|which) (i have|i've|is|are) set [for <clock>|for <days>]"
        - "(bin|ditch|lose|scrub|kill|deactivate|call off|take off|unset|abort) (the|my|that) [{name}|<clock>] {kind}"
        - "(i'm done with|no more need for|we can do without) (the|my) {kind}|i want (the|my) {kind} (off|gone|cancelled|deleted)"
      spot:
        what: "[{all}] [the|my|any|that] [current] {kind} [[called|for [the]] {label}]|[{all}] (the|my) <detail> {kind}"
        when: "[for|at|of|on] (<moment>|<clock> [<days>])"
      needs: [what]
      blocked_by: '\b(week\w*|month|first|second|third|last|next|but|about)\b'
      destroys: "yes"
      ask: "to cancel {what}[ {when}]"
    pause:
      hint: pause the timer
      examples:
        - "(put|place) the [{name}] timer on (hold|pause)|({pause}|{resume}) (the|my) [{name}] timer (for a (bit|moment|second)|again|where it was)"
      spot:
        how: "{resume}|{pause}"
        what: "(the|my) [{label}] {kind}|[{all}] {kind}"
      needs: [how, what]
      ask: "to {how} {what}"
    extend:
      hint: add 5 minutes to the timer
      examples:
        - "(tack|stick|put|throw|give it) (another|an extra) {duration} (on|onto) the timer|the timer needs (another {duration}|{duration} more)"
      spot:
        length: "{duration}"
        what: "(the|my) [{label}] {kind}|{kind}"
      blocked_by: '\b(less|off|from|take|remove|subtract|reduce|decrease|shorten|shorter|cut|minus|deduct|drop|delete|down|lower|change|make|set|instead)\b'
      ask: "to add [{length} ]to the timer"
