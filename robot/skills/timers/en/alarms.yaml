lists:
  wake: {"yes": "(wake|get) (me|us) up|wake (me|us)|wake [up] (the (kids|children)|every(one|body)) [up]|be woken [up]"}
  rise: {"yes": "(wake|get|be) up|be awake"}
  remind_someone: {"yes": remind}
  remind: {"yes": "(remind|nudge|prompt|prod) (me|us)|be reminded|don't let (me|us) forget|give (me|us) a [little|quick|gentle] (nudge|prod|poke)|jog my memory|make sure (i|we) (remember|don't forget)"}
  reminder: {"yes": "reminder[s]"}
  zone: {UTC: "utc|gmt"}
  comma: {"yes": "-"}
  recurring: {"yes": "repeating|recurring|reoccurring|repeated|regular"}

rules:
  set: "(set [up]|sat|said|make|create|add|schedule|put [on|in]|give|get|start|turn on|[i] (need|want)|i'd like|(can|could|may) i (have|get)) [me|us]"
  one: "[a|an|the|my|another|two] [new] [{recurring}] [{repeat}|{week_part:repeat}|<cycle>] [{half}]"
  alarm: "[wake up] alarm[s] [clock]|wake up call"
  bare: "[<days> [for]] <clock> [<ringing_days>|<except>] [<days>]"
  rather:
    - "<moment> {oops} [for] (<moment>|<bare>|<later>)"
    - "<later> {oops} (<moment>|<later>|{duration}|[in] {number:amount})|in {number:amount} {oops} [in] {duration}"
  more: "{also} [for] (<moment>|<bare>)"
  when: "<moment>|<later>|<days> <clock>|<rather>|<moment> [{comma:also} <clock>] <more> [<more>]"
  any_when:
    - "[for|to] [<roughly>] (<when>|<bare>|{duration})"
    - "[for] <bare> ({oops} [for] (<moment>|<bare>)|[{comma:also} <clock>] <more> [<more>])"
  named: "(called|named|labeled|labelled|for|to [remind me to]) {text:label}"
  ask_for: "{remind}|[<set>] <one> {reminder} [for me]"
  notify: "(tell|alert|notify|ping|buzz) (me|us)|give (me|us) a (shout|buzz|ping|yell|heads up)|let (me|us) know"
  timed: "[<ringing_days>] <at>|<at> <ringing_days>|<later>"
  elsewhere: "{name:place} time|{zone:place}"
  task: "(to|that|about|of|for) {text:label}"

intents:
  set_alarm:
    - "<set> <one> <alarm>"
    - "set (one|a new one|another [one]) (for|at) <clock> [<days>]"
    - "[<days>] [<set>] <one> <alarm> [for me] [set] [to (go off|ring|wake me [up])] <any_when> [<named>]"
    - "<set> <one> <clock> <alarm> [[for] <days>] [<named>]"
    - "<set> <one> ({label} <alarm>|<alarm> (called|named|for) [the|my] {label}) <any_when>"
    - "[<set>] [a|an] {duration} <alarm>"
    - "[<set>] [a|the|my] timer (for|at) <days> <at>|[<set>] [a|the|my] timer (for|at|to wake me [up] at) ({1..12:hour} [<minutes>] (<oclock> [{half}]|{half})|{clock_digits:clock} {half}|{named_time}|{1..30:minutes_to} minute[s] before {1..12:hour}) [<days>]"
    - "[<when>] {wake} [<when>|[at] <bare>]"
    - "i (want|need|have) to {rise:wake} <at> [<ringing_days>]"
    - "[<when>] <ask_for> [<any_when>]"
    - "[<when>] <ask_for> [<any_when>] <task> <when>"
    - "[<when>] <ask_for> [<any_when>] <task> <at>"
    - "<ask_for> <any_when> <task> (<except>|{oops} (<moment>|<later>))"
    - "{remind_someone:remind} {label:who} ([<when>] to {text:label} [<when>]|about {text:label} <when>)"
    - "(<ask_for> <task>|{wake}|<set> <one> <alarm>) (at|for) <clock> <elsewhere>"
    - "<ask_for> <at> <elsewhere> <task>"
    - "<ask_for> <any_when> <task> {also} [<one_day>] <at> [<one_day>] <task>"
    - "<ask_for> <task> <when> {also} to {text:label} [<one_day>] <at> [<one_day>]"
    - "<when> <ask_for> <task>"
    - "<ask_for> <any_when> <task>"
    - "{remind} to {text:label}"
    - "[<set>] <one> {reminder} [for me] <task>"
    - "<notify> ([<days>] <at>|<at> <days>|when it's <clock>) [to {text:label}]"
    - "<notify> (<later> to {text:label}|to {text:label} <timed>)"
    - "[(i|we) (must|need to|have to|should)|i've got to|help me] (remember|don't forget|mustn't forget) (to {text:label} <timed>|<timed> to {text:label})"
  set_for_an_occasion:
    - "({wake}|<set> <one> <alarm>) ((on|for) {text:occasion} <at>|(at|for) <clock> on {text:occasion})"
    - "<ask_for> (on {text:occasion} <at>|<at> on {text:occasion}) <task>"
    - "on {text:occasion} <ask_for> (<at> <task>|<task> <at>)"

answers:
  what_time:
    - "[make it|let's do|how about] <any_when> [ish|or so]"
  which_day:
    - "[it's|that's] (<one_day>|<day_of_month>)"
  which_date:
    - "[on] (<nths> [of (the|every|each) month]|{1..31:nth}|<date>)"
  which_days:
    - "<repeating>|[on] {weekday:repeat} [<more_days>] [<more_days>] [<more_days>] [<more_days>] [<more_days>]"
  about_what:
    - "[remind me] [to|that|about|of] {text:label} <when>"
    - "[remind me] [to|that|about|of] {text:label}"

# A label that matches this holds a time that was not understood, or is no label at all.
unread: >-
  (?ix) \b(every|each|hourly|daily|weekly|monthly|yearly|(next|this|a)\ (week|weekend|month|year)|when|whenever|once|until)\b | ,\ (no|wait|sorry|i\ mean)\b
  | \b(except|excluding|unless|apart\ from|other\ than|recurring|repeating|repeatedly|fortnightly|nightly|biweekly|annually)\b
  | \b(not|never)\ (on|at|in|today|tonight|tomorrow|\w+days?|weekends?)\b | \bnot$ | \b(week(day|end)s|(mon|tues|wednes|thurs|fri|satur|sun)days)\b
  | \b(minutes?|hours?|days?|weeks?)\ (before|after|early|earlier|ahead|prior)\b | \bin\ \w+\ (second|minute|hour|day|week|month)
  | \b(for|of|about|by|before|after|next|last|the|a|from|to|at|and|or)$ | ^(no|yes|nothing|what|who|how|why|where)\b
# Of "every two hours", a label that matches this says when it should not ring.
limits_the_hours: '(?i)\b(between|from|till|during|while|after|before|daytime|times|today|tonight|tomorrow)\b|\bfor (\w+ )+(hour|day)'
# In "remind Ken to…", these name nobody.
is_no_one: '(?i)\b(us|myself|them|him|again|later)\b'
# An answer to "what about?" that matches this is a new request, which was not understood.
is_a_request: '(?i)\b(remind|wake) (me|us)\b|\b(set|start|cancel|stop|delete|remove|clear|skip|pause|snooze|change|move|what|which|when)\b.*\b(alarm|timer|reminder)s?\b'
# When no time was read, a label that matches this has it, as in "at eight and at ten".
holds_a_time: '(?i)\b(at|by|around) (\d|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight|half|quarter)\b)'
# Words that close an answer to "what about?", and are no part of the label.
ends_an_answer: '(?i),? (i think|i guess)$'
# A day whose date the robot does not know: as the whole of a phrase, at the end of a label, and among words left unread.
is_an_occasion: '(?i)^(?!.*\b(every|each|not|except|and|or)\b).*(day|\b(eve|easter|christmas|halloween|thanksgiving|anniversary|wedding|weekend))\b'
ends_in_a_day: >-
  (?ix) \b(on\ (\S+\ ){0,3}(\w*day|eve|easter|christmas|halloween|thanksgiving|anniversary)|(at|over)\ (easter|christmas|the\ weekend)
  | in\ (january|february|march|april|may|june|july|august|september|october|november|december|the\ new\ year))$
names_a_day: '(?i)day\b|\b(eve|easter|christmas|halloween|thanksgiving|anniversary|fortnight|weeks?|months?|following|next)\b'
# A label that ends so has taken the first words of the day, as in "six weeks on Friday".
alters_the_day: '(?i)\b((?<!the )(weeks?|months?|fortnight)|the (following|first|second|third|fourth)|on (good|easter|black|shrove|ash|bank holiday))$'
# "From nine to five" is not nine minutes to five.
spans_hours: '(?i)\b(from|hour(s|ly)?|minutes),? (?!quarter)\w+ (to|till) (\d|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight)\b)'
# What follows a label and belongs to it, though it was read as a particle. English has none.
ends_the_label: ''
