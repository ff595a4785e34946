examples: [Look left., Turn a little to the right., Nod.]

lists:
  pan: {1: "left[ward|wards]", -1: "right[ward|wards]"}
  tilt: {-1: "up[ward|wards]|upper|top", 1: "down[ward|wards]|lower|bottom"}
  overhead: {-1: "ceiling|sky", 1: "floor|ground"}
  lift: {-1: "raise|lift", 1: "lower|drop"}
  little: {"yes": "[just] ([a] (little|tiny) [bit]|a (bit|touch|tad|smidge)|slightly)"}
  more: {"yes": "[even|some] (more|further)"}
  gesture:
    nod: "nod [(your|the) head] [yes]|(give (me|us)|do) a [little] nod"
    shake: "shake (your|the) head [no]|(give (me|us)|do) a head shake"
    look_around: "(look|(have|take) a look) [all] (around|round) [the room|you]|scan the room"
    dance: "dance|(do|show me) a [little] dance"
    wake: "wake up|perk up|rise and shine"
    sleep: >-
      pretend (to (sleep|be asleep|be sleeping)|(you're|you are) (asleep|sleeping))
      |nod off|doze off|take a nap|(act|look) sleepy

rules:
  head: "(your|the) (head|face|camera)"
  look: "look|face|glance|pan|tilt|rotate|swivel|(turn|move|point|tilt|pan|rotate|swing) <head>|turn (to|and) (look|face)"
  side: "[over] [to|towards|toward|on] [the|your] {pan} [[hand] side]"
  way: "<side>|{tilt}|[to|towards|at] [the|your] {tilt} [and] <side> [corner]|<side> [and] {tilt}"
  angle: "[by] [about|another] {number:degrees} [{more}] (degree[s]|°)"
  amount: "{little} [{more}]|{more}|<angle> [{more}]|all the way"
  centre: "[the] (centre|middle|front)|straight [ahead|on|forward]|ahead|forward[s]"

intents:
  more:
    - "[{little}|even|some] more"
  other_way:
    - "[no] [<look>|turn|go] [the] (other (way|side|direction)|opposite [way|direction]|wrong way)"
  back_a_little:
    - "[no] ([that's] too (far|much)|not (that|so) (far|much)) [[go|come|turn] back [{little}]]"
    - "[no] [go|come|turn] back {little}"
  correct_way:
    - "(no|[no] (i said|i meant)) <way>|(now|and|and now) <way>"
  correct_angle:
    - "(no|[no] (i said|i meant|make (it|that))) {number:degrees} [degree[s]|°]"
  turn_twice:
    - "(<look>|turn) (<side>|{tilt}) [and] then (<side>|{tilt})"
    - "look ({pan} and {pan}|{tilt} and {tilt})"
  turn_around:
    - "turn (around|round)|look behind you"
  turn:
    - "<look> [back] <way> [<amount>|again]"
    - "<look> <amount> <way>"
    - "<look> {little} <way> {more}"
    # Recognisers mishear "look". With up or down, these could be meant as they are.
    - "(lock|luck|luke) <side> [<amount>]"
    # "Turn up" and "turn down" are left to the volume.
    - "(turn|move) ([back] <side> [<amount>|again]|<amount> <side>|{tilt} [and] <side>)"
    - "turn <side> {number:degrees}"
    - "(turn|move) ({tilt} <angle>|<angle> {tilt})"
    - "<look> [up|down] (at|to|towards) the {overhead:tilt}"
    - "{lift:tilt} your (head|face|chin) [<amount>]"
    - "(head|chin) {tilt} [<amount>]"
    - "<amount> <way>"
    - "<way> ({little} [{more}]|<angle>)"
    - "to (the|your) {pan}"
  turn_to:
    - "(<look>|turn) <way> to {number:degrees} (degree[s]|°)"
    - "(<look>|turn) to {number:degrees} (degree[s]|°) <way>"
  turn_further:
    - "[<look>|turn|move|go] ([{little}] [even] further|<angle> {more})"
    - "(<look>|turn|move) [{little}] {more}|keep turning"
  turn_somewhere:
    - "(turn|move) <head>|look [over] (there|that way)"
  centre:
    - "(<look>|turn) [back] [to] <centre> [again]"
    - "[go|come|move|return] back to [the] (centre|middle|front)"
    - "(go|move|return) to [the] (centre|middle)"
    - "[re] centre [<head>|yourself]|(reset|straighten) <head>|(look at|face) me|eyes front"
  where:
    - "[<tell>] (where|which (way|direction)|what direction) (are you|you are|you're|is <head>) (looking|facing|pointing) [at]"
  make_gesture:
    - "{gesture} [again|once|once more]"

answers:
  which_way:
    - "[<amount>] <way> [<amount>]"

replies:
  left: left
  right: right
  up: up
  down: down
  up_left: up and to the left
  up_right: up and to the right
  down_left: down and to the left
  down_right: down and to the right

  ahead: Looking straight ahead.
  looking: Looking {direction}.
  looking_to_limit: Looking {direction}, as far as I can.
  turning: Turning {direction}.
  turning_to_limit: Turning {direction}, as far as I can.
  no_further: I can't turn any further {direction}.
  uncalibrated: "{move} I keep within {degrees} degrees until my servos are calibrated."

  degrees: "{degrees} degrees {direction}"
  one_degree: 1 degree {direction}
  where: I'm looking straight ahead.
  where_pan: I'm looking {pan}.
  where_tilt: I'm looking {tilt}.
  where_pan_tilt: I'm looking {pan} and {tilt}.

  gesture: Like this.
  back: Turning back.
  which_way: Which way?
