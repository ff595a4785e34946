examples: [Turn off the lights., Dim the lamp., Is the door locked?]

lists:
  switch: {"on": "[back] on", "off": "[back] (off|out)"}
  way: {brighter warmer faster: up, dimmer cooler slower: down}
  more:
    brighter: brighter
    dimmer: "dimmer|darker"
    warmer: warmer
    cooler: "cooler|colder"
    faster: faster
    slower: slower
  warmth: {warmer: warmer, cooler: "cooler|colder"}
  mode: {heat: "heat[ing]", cool: "cool[ing]"}
  utmost: {100: up, 5: down}
  halfway: {50: "half way|halfway"}
  verb:
    "on": "activate|start|run|enable|press|light [up]"
    "off": "deactivate|disable|kill|cut"
    off stop: stop
    open: "open [up]"
    close: "close|shut|draw"
    lock: "lock [up]"
    unlock: unlock
    arm: arm
    disarm: disarm
  step:
    brighter: "brighten [up]"
    dimmer: "dim [down]|darken"
    brighter warmer faster open: "raise|increase"
    dimmer cooler slower close: "lower|decrease|reduce"
  scale: {percent: "per cent|%", degrees: "(degree[s]|°) [c|f|celsius|fahrenheit]"}
  by_name: {100: "max[imum]|full|high", 50: "half|medium", 20: low, 5: "min[imum]"}
  brightness: {percent: brightness}
  quantity: {percent: brightness, degrees: temperature}
  dim: {percent: "dim|brighten|open"}
  state:
    "on": "[switched|turned] on|running"
    "off": "[switched|turned] off"
    open: open
    closed: "closed|shut"
    locked: locked
    unlocked: unlocked
    armed: armed
  done:
    "on": "(turn[ed]|switch[ed]) on"
    "off": "(turn[ed]|switch[ed]) off"
    closed: "close[d]|shut"
    locked: "lock[ed]"
    armed: "arm[ed]"
  floor: {upstairs: upstairs, downstairs: downstairs, outside: outside}
  measure: {temperature: temperature, humidity: humidity}
  feel: {temperature: "warm|hot|cold", humidity: humid}
  noun: {light: light, lights: lights, lamp: lamp, lamps: lamps, fan: fan, heating: heating, tv: tv}
  all: {"yes": "(all|both) [of them]|every one|everywhere"}

rules:
  it: "[the|my] {text:what} [again] [<after>]"
  turn: "turn|switch|put|shut|power|flip|flick|pop|(would|do) you mind (turning|switching|putting)"
  switching: "<turn> ({switch:action} <it>|[the|my] {text:what} {switch:action})|{verb:action} <it>"
  little: "[just] (a (little [bit]|bit|touch)|slightly)"
  step_by: "<little>|[by] {number:value} [{scale:unit}]"
  level: "{number:value} [{scale:action}] [{brightness:action}]|{by_name:value} [{brightness:action}]"
  set: "set|change|put|turn [on|up|down]|switch on|make|adjust|raise|lower|increase|decrease|{dim:action}"
  them: "it|them|that"

intents:
  order:
    - "<switching>"
    - "<turn> {switch:action} [the|my] [{text:what}] {noun}"  # another request may follow this one
    - "<turn> [the|my] {text:what} {switch:action} in [the|my] {text:where} [<after>]"
    - "turn ({way:action} <it>|[the] {text:what} {way:action}) [<step_by>]"
    - "{step:action} [[the] brightness (of|in|on)] <it> [<step_by>]"
    - "[make] [the] {text:what} [<little>] {more:action}|make it [<little>] {more:action} in <it>"
    - "<set> [the {quantity:action} (of|in|on|for)] [the|my] {text:what} [{brightness:action}] [on|up|down] (to|at) <level>"
    - "[<set>] [the] {text:what} [brightness] [to] {number:value} {scale:action}"
    - "turn [the|my] {text:what} (all the way {utmost:value}|{utmost:value} all the way)"
    - "(open|close|raise|lower) [the|my] {text:what} {halfway:value}"
    - "(set|switch|put|change) [the|my] {text:what} (to|on) {mode:action} [mode]"
  bare_order:
    - "[the] {text:what} {switch:action}"
    - "(i (want|need)|i'd like|(can|could|may) i (have|get)|have|get) [the|my] {text:what} [turned|switched] {switch:action}"
    - "[the] {text:what} to {by_name:value} [{brightness:action}]"
  two_orders:
    - "<switching> <and> <switching>"
  order_it:
    - "<turn> <them> {switch:action} [again]|{verb:action} <them> [again]"
    - "[make <them>] [<little>|even] {more:action}|{step:action} <them> [<step_by>]"
    - "<set> <them> to <level>|turn <them> {way:action} [<step_by>]"
  order_too:
    - "[the|my] {text:what} (too|as well)|(and|same (for|in|with)) [the|my] {text:what}"
  order_warmth:
    - "make it [<little>] {warmth:action} [in here]"
  tell_state:
    - "(is|are) [any [of]] [the|my] {text:what} [still] {state} [or {state:other}]"
    - "(is|are) [there] [any|the] {text:what} [still] {state} in [the] {text:where}"
    - "(which|what|how many) {text:what} (is|are) [still] {state} [in [the] {text:where}]"
    - "did (i|we) leave [the|any] {text:what} {state} [in [the] {text:where}]"
    - "have (i|we) left [the|any] {text:what} {state} [in [the] {text:where}]"
    - "(did|have) (i|we) {done:state} [the|my] {text:what}|did (i|we) (turn|switch) [the|my] {text:what} {state}"
    - "(is|are) [there] [any|the] {text:what} [still] {state} {floor:where}"
    - "<tell> (if|whether) [the] {text:what} (is|are) [still] {state}"
    - "(what's|<tell>) the (state|status|brightness) of <it>|how bright (is|are) <it>"
    - "what's the {text:what} (set to|at|reading)|what does the {text:what} (say|read)"
    - "(what's|<tell>) the {measure} (in|of) <it>|how {feel:measure} is (it in|the) <it>"
    - "(what's|<tell>) the ({text:what} {measure}|(indoor|inside) {measure}|{measure} (inside|indoors))"
  tell_of_it:
    - "(is (it|that)|are they) [still] {state}"

answers:
  which:
    - "{all}"
    - "[the one|the ones] [in] [the] {text:choice} [one|ones]"
