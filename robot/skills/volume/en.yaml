examples: [Louder., Set the volume to five., Mute for an hour.]

lists:
  way: {1: "up|higher", -1: "down|lower"}
  verb: {1: "increase|raise|boost", -1: "decrease|lower|reduce|lessen|soften"}
  louder: {1: "louder|[more] loudly", -1: "quieter|softer|[more] (quietly|softly)|less loud[ly]"}
  too: {1: "quiet|soft", -1: "loud"}
  out_of_ten: {"yes": "out of (10|ten)"}
  extreme: {100: "max[imum]|full|high", 50: "half|medium", 30: low, 10: "min[imum]"}
  limit: {100: "loud[ly]", 10: "quiet[ly]|soft[ly]"}
  utmost: {100: up, 10: down}
  share:
    0.5: "[that's] too much|not (that|so) much|[go] back a (bit|little)"
    2: "[go] [the] (other|wrong) way"

rules:
  speaker: "[the|your|my] speaker[s]"
  volume: "[the|your|my] [speaker] (volume|sound|voice|audio) [level] [(of|on) <speaker>]|<speaker>"
  music: "[the|this|that|my] (music|radio|song) [player] [volume]|[the] (volume|sound) (of|on) [the|this|my] (music|radio|song) [player]"
  little: "[just] (a (little [bit]|bit|touch|notch)|slightly)"
  percent: "{number:percent} (per cent|%|out of (100|a hundred|one hundred))|{number:level} [{out_of_ten}]"
  amount: "<little> [more]|[some] more|[by] <percent>"
  a_while: "for [the next] {duration}|for the next {unit:duration}"

intents:
  more:
    - "[<little>|even|some] more"
  go_back:
    - "[no] {share}"
  go_on:
    - "[no] [<little>|even] {way} [<little>] [more]"
  correct:
    - "[no] (i said|i meant|make (it|that)) <percent>|no <percent>"
  change_volume:
    - "[no] [i said] [speak|talk|be|make (it|that|this)|make <volume>|(i want|i need|i'd like) (it|you|<volume>) [to be]] [<little>|even|much] {louder:way} [<little>]"
    - "[turn|bring|set] <volume> {way} [<amount>]|turn ((it|that|yourself) {way}|{way} [<volume>]) [<amount>]"
    - "{verb:way} <volume> [<amount>]"
    - "[you're|you are|that's|it's] [still] [<little>|much|way|far] too {too:way}"
  change_music:
    - "([turn] <music> {way}|turn {way} <music>|make <music> [<little>] {louder:way}) [<amount>]"
    - "<music> is [<little>|much|way|far] too {too:way}"
  speak_up:
    - "speak up [<little>]|[you're|that's|it's] not loud enough|i [still] (can't|cannot|can barely|can hardly) hear you"
  set_volume:
    - "[set|change|adjust|turn [up|down]|put|increase|raise|decrease|lower|reduce] <volume> [up|down] [to|at] [level] (<percent>|[the] {extreme:percent})"
    - "[set [to]] ({extreme:percent}|<percent>) volume"
    - "turn it (up|down) to <percent>|turn (it|<volume>) (all the way {utmost:percent}|{utmost:percent} all the way)"
    - "(speak|talk|be) as {limit:percent} as (you can|possible)"
    - "(set|change|adjust) [the|your] volume"
  tell_volume:
    - "(what's|<tell>) [the|your] [current] volume [level|set to|at]|how loud are you|are you muted"
  mute:
    - "(mute [yourself|<volume>]|go (silent|on mute)|[activate|enable|turn on|switch to|go into] (silent|mute) mode|(activate|enable|turn on|set [to]|switch to) (silent|mute)) [<a_while>]"
    - "([turn|switch] <volume> off|(turn|switch) off <volume>|silence <speaker>) [<a_while>]"
    - "i don't want [any] (sound|audio) [<a_while>]"
    - "((be|keep|stay) (quiet|silent)|don't (speak|talk)) <a_while>"
  unmute:
    - "unmute [yourself|<volume>]|[turn|switch] mute off|turn off (mute|silent mode)"
    - "[turn|switch] <volume> [back] on|(turn|switch) on <volume>|(speak|talk) again now|you can (speak|talk) (again|now)"
  change_speed:
    - "(speak|talk) [<little>] (slower|faster|[more] (slowly|quickly))"

answers:
  how_loud:
    - "[to] (<percent>|{extreme:percent})"

replies:
  volume: The volume is {percent} percent.
  volume_back: The volume is back at {percent} percent.
  loudest: That's as loud as I go.
  quietest: That's as quiet as I go.
  volume_range: The volume goes from 0 to 100 percent.
  how_loud: How loud, from 1 to 10?
  muted: I'm muted until you say "unmute". Timers and alarms still ring.
  confirm_mute: Shall I mute myself?
  muted_for: I'm muted for {duration}. Timers and alarms still ring.
  mute_range: I can mute for a second, or for up to {days} days.
  fixed_speed: My speed is changed in my settings, and not by voice.

page:
  title: Volume
  silence: Silence
  for_an_hour: Silence 1 h
