lists:
  way: {1: up, -1: down}
  verb: {1: "increase|raise|boost", -1: "decrease|lower|reduce"}
  louder: {1: "louder|more loudly", -1: "quieter|softer|more (quietly|softly)"}
  too: {1: "quiet|soft", -1: "loud"}
  out_of_ten: {"yes": "out of (10|ten)"}
  extreme: {100: "max[imum]|full", 50: "half|medium", 10: "min[imum]"}

rules:
  volume: "[the|your] (volume|sound|voice)"
  little: "[just] (a (little [bit]|bit|touch|notch)|slightly)"
  percent: "{number:percent} (per cent|%|out of (100|a hundred|one hundred))|{number:level} [{out_of_ten}]"
  amount: "<little> [more]|[some] more|[by] <percent>"

intents:
  more:
    - "[<little>|even|some] more"
  change_volume:
    - "[speak|talk|be|make it|make <volume>] [<little>|even|much] {louder:way} [<little>]"
    - "[turn] <volume> {way} [<amount>]|turn (it {way}|{way} [<volume>]) [<amount>]"
    - "{verb:way} <volume> [<amount>]"
    - "[you're|you are|that's|it's] [<little>] too {too:way}"
  speak_up:
    - "speak up [<little>]|i (can't|cannot|can barely) hear you"
  set_volume:
    - "[set|change|turn [up|down]|put|increase|raise|decrease|lower|reduce] <volume> [level] [up|down] [to|at] [level] (<percent>|[the] {extreme:percent})"
    - "[set [to]] ({extreme:percent}|<percent>) volume"
  tell_volume:
    - "(what's|<tell>) [the|your] [current] volume [level|set to|at]|how loud are you"

replies:
  volume: The volume is {percent} percent.
  volume_back: The volume is back at {percent} percent.
  loudest: That's as loud as I go.
  quietest: That's as quiet as I go.
  volume_range: The volume goes from 0 to 100 percent.
