# These count only just after this skill has set something, or told of it.
lists:
  to: {"yes": "[to|for]"}
  shift: {1: later, -1: "earlier|sooner"}
  from_now: {"yes": "-"}
  pause: {"yes": "pause|freeze"}

rules:
  new:
    - "[<roughly>] ({number:amount}|{duration}|<later> {from_now}|{duration} {shift})"
    - "<moment>|<except>|{half}|[<days>] <clock> [<ringing_days>]"
  old: "not ({duration:unsaid}|{number:unsaid}|{clock_digits:unsaid}|{half:unsaid}|{days_ahead:unsaid}|{weekday:unsaid})"
  wrong: "no [no] [no]|nope|wait|no wait|oops|sorry|actually|that's wrong"
  said: "i (said|meant|mean|wanted|asked for)|(it|that) should be"
  for_it: "for [the|my|our] {label}"
  one: "[the|my] ({duration:length}|<clock>|{label}) one|the {label} [timer]"

intents:
  correct:
    - "(<wrong> [<said>]|[<wrong>] <old> [<said>]|<said>) {to} <new> [<old>|instead]"
    - "{to} (<new> (<old>|instead)|[but] <except>)"
  change_it:
    - "[<wrong>] (make|change|move|set|switch|push) (it|that) {to} <new> [<old>|instead]"
  rename_it:
    - "[<wrong>] (call|name|label|rename) (it|that [one]) [to|as] {text:name}"
    - "(it's|that's|that one's|that one is) for (the|my) {label:name}"
  pause_it:
    - "{pause} [it|that]|put (it|that) on hold"
  another:
    - "[set|add|start] (another [one]|one more|a second one|and one) (for <new>|<at> [<ringing_days>]|<later> {from_now}) [<for_it>]"
    - "[set|add|start] (another [one]|one more|and one) <for_it> [for] <new>"
    - "and (({duration}|{number:amount}) <for_it>|[again] <at> [<ringing_days>] [too|as well])"
  and_that_one:
    - "(and [on|for]|(what|how) about) <one>"
  that_one_instead:
    - "(<wrong> [<said>]|<said>) [not that one] <one>|not that one <one>"

# A sentence that matches this sets something itself.
sets_one: '(?i)\b(timers?|alarms?|remind\w*|wake)\b'
