replies:
  done:
    turn_on: Turned on {names}.
    turn_off: Turned off {names}.
    percent: Set {names} to {level} percent.
    degrees: Set {names} to {level} degrees.
    open: Opening {names}.
    close: Closing {names}.
    stop: Stopped {names}.
    heat: Set {names} to heat.
    cool: Set {names} to cool.
    lock: Locking {names}.
    unlock: Unlocking {names}.
    alarm_arm_away: Arming {names}.
    alarm_disarm: Disarming {names}.
    start: Started {names}.
    press: Pressed {names}.
    return_to_base: Sending {names} home.
  shall:
    turn_on: Shall I turn on {names} now?
    turn_off: Shall I turn off {names} now?
    percent: Shall I set {names} to {level} percent now?
    degrees: Shall I set {names} to {level} degrees now?
    open: Shall I open {names}?
    close: Shall I close {names} now?
    stop: Shall I stop {names} now?
    heat: Shall I set {names} to heat now?
    cool: Shall I set {names} to cool now?
    lock: Shall I lock {names} now?
    unlock: Shall I unlock {names}?
    alarm_arm_away: Shall I arm {names} now?
    alarm_disarm: Shall I disarm {names}?
    start: Shall I start {names} now?
    press: Shall I press {names} now?
    return_to_base: Shall I send {names} home now?
  states: {}
  lights: "{count} lights"
  devices: "{count} devices"
  in_area: "{name} in {area}"
  is: "{name} is {state}."
  are: "{name} are {state}."
  none_is: None of them is {state}.
  measure: "{value} {unit}"
  lit: "{name} is on, at {level} percent."
  reads: "{name} reads {now} degrees."
  reads_and_aims: "{name} reads {now} degrees, and is set to {target}."
  more: There are {count} more.
  which: "Which one: {names}?"
  which_area: In which room?
  twins: There are {count} called {name}. Give each its own name in Home Assistant.
  unknown: I can't find {name} among the devices that I may use.
  nothing_exposed: Home Assistant has no devices exposed to Assist.
  cannot: I can't do that with {names}.
  range: "{name} goes from {low} to {high}."
  unavailable: I get no answer from {names}.
  guarded: That could unlock, open or disarm something, which is switched off in my settings.
  hidden_risk: That could unlock, open or disarm something.
  may_let_in: That could unlock, open or disarm {names}. Shall I go ahead?
  shall_i_now: That would change something in the home straight away. Shall I go ahead?
  something: something
  down: I can't reach Home Assistant.
  unsure: Home Assistant didn't answer, so I don't know if that worked.
  token: Home Assistant doesn't accept my token.
  refused: Home Assistant couldn't do that.
  strange: I can't make sense of Home Assistant's answer.

page:
  title: Home
  devices: Devices
  nothing_exposed: Home Assistant has no devices exposed to Assist.
  actions: {on: On, off: Off, open: Open, close: Close, lock: Lock, unlock: Unlock, arm: Arm, disarm: Disarm,
    stop: Stop, heat: Heat, cool: Cool}
  levels: {percent: Percent, degrees: Degrees}
  set: Set
