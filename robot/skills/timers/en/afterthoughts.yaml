# These count only just after this skill has set something, or told of it.
lists:
  to: {"yes": "[to|for]"}
  shift: {1: later, -1: "earlier|sooner"}
  from_now: {"yes": "-"}
  pause: {"yes": "pause|freeze"}
  them: {every: "them [all|both]"}

rules:
  new:
    - "[<roughly>] ({number:amount}|{duration}|<later> {from_now}|{duration} {shift})"
    - "{unit:new_unit}|<moment>|<except>|{half}|[<days>] <clock> [<ringing_days>]"
  old: "not [on|at|in the] ({unit:unsaid}|{duration:unsaid}|{number:unsaid}|{clock_digits:unsaid}|{half:unsaid}|{days_ahead:unsaid}|{weekday:unsaid})"
  wrong: "no [no] [no]|nope|wait|no wait|oops|sorry|actually|that's wrong|hang on|my (mistake|bad)|on second thought[s]|scratch that|correction"
  better: "[you'd|i'd|we'd] better|best|maybe|perhaps|let's"
  too: "[too|as well] [just in case|to be (safe|sure)|as a back up]"
  said: "i (said|meant|mean|wanted|asked for)|i (meant to say|should have said)|(it|that) (should (be|have been)|(was|is) (meant|supposed) to be|needs to be)"
  for_it: "for [the|my|our] {label}"
  one: "[the|my] ({duration:length}|<clock>|{label}) one|the {label} [timer]"

intents:
  correct:
    - "(<wrong> [<said>]|[<wrong>] <old> [<said>]|<said>) {to} <new> [<old>|instead]"
    - "{to} (<new> (<old>|instead)|[but] <except>)"
    - "[<wrong>] (it's {to} <new> <old>|{to} <new> (would be|is) better|(better|let's) (say|do|go (for|with)) {to} <new> instead)"
  change_it:
    - "[<wrong>] [<better>] (make|change|move|set|switch|push) (it|that) {to} <new> [<old>|instead]"
  rename_it:
    - "[<wrong>] (call|name|label|rename) (it|that [one]) [to|as] {text:name}"
    - "(it's|that's|that one's|that one is) for (the|my) {label:name}"
  pause_it:
    - "{pause} [it|that|{them:all}]|put (it|that) on hold"
  another:
    - "[set|add|start] (another [one]|one more|a (second|back up) [one]|(and|also|plus) one) (for <new>|<at> [<ringing_days>]|<later> {from_now}) [<for_it>] <too>"
    - "[set|add|start|do|give me|i need] ([one] (for <new>|<at>)|{duration}|(a|an) {duration} one) (too|as well)|and (a|an) {duration} one"
    - "[set|add|start] (another [one]|one more|and one) <for_it> [for] <new> <too>"
    - "and (({duration}|{number:amount}) <for_it>|[again] <at> [<ringing_days>]) <too>"
  drop_it:
    - "[<wrong>|never mind] [i've [just|already] done (it|that)|it's [already] done] [so] (cancel (it|that)|[i|we] (don't|no longer|won't) need (it|that) [any more|after all]|don't bother|no need)"
  and_that_day:
    - "(and|(what|how) about) [on|for] (<one_day> [{half}]|{this_half})"
  and_that_one:
    - "(and [on|for]|(what|how) about) <one>"
  that_one_instead:
    - "(<wrong> [<said>]|<said>) [not that one] <one>|not that one <one>"

# A sentence that matches this sets something itself.
sets_one: '(?i)\b(timers?|alarms?|remind\w*|wake)\b'
