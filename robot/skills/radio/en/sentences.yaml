examples: [Play some jazz., What's playing?, Stop the radio in twenty minutes.]

lists:
  medium:
    station: "[the|my|some] radio [station]|(a|my (usual|favo[u]rite)) [radio] station"
    music: "[the|my|some|any|a bit of] (music|songs|tunes)|a song|something|anything"
  action: {pause: pause, play: "resume|unpause|continue|restart"}
  bare_action:
    pause: "pause [it|that|this]"
    play: "(resume|unpause|play) [it|that]|continue|carry on|keep playing"
    next: "[play] [the] next [one]|skip [it|this|that] [one]|(play|put on|try) something (else|different)"
    previous: "[play] [the] previous [one]|go back (one|a song|a track)"
    stop: "(turn|switch|shut) (it|that|this) off"
  radio: {station: radio}
  named_medium: {station: "[the] radio", music: "[some] music"}
  sleep_action: {keep_on: "cancel|stop|clear|remove|(turn|switch) off"}
  carry_on: {keep_on: "keep playing|keep (it|the (radio|music)) (on|playing|going)|don't stop [playing|the (radio|music)]"}
  how_long: {status: "how (long|much time) [is] [left] (on|of)|when (does|will)|check|what's left on"}
  way: {next: "next|another|a different", previous: "previous|last"}

rules:
  sound: "[the|this|that|my] (radio|music|song|track|station|playback|album)"
  piece: "song|track|tune|[radio] station"
  play: "play [me|us]|start playing|[(can|could|may) i|let me] listen to|shuffle"
  put_on: "(put|turn|switch) on|start|switch to|change to|[(can|could|may) i|let me] hear"
  a_while: "for [the next] {duration}"
  later: "(in|after) {duration}"

intents:
  play_anything:
    - "(<play>|<put_on>) {medium:kind} [<a_while>]"
    - "(put|turn|switch|have) {medium:kind} [back] on [<a_while>]|{radio:kind} on"
    - "((can|could|may) (i|we) (have|get)|i want|i'd like) {named_medium:kind} [on]|{named_medium:kind} please"
  play:
    - "<play> {text:what} [<a_while>]"
  put_on:
    - "<put_on> {text:what} [<a_while>]"
    - "put {text:what} on [<a_while>]"
  ask_for:
    - "(can|could|may) (i|we) (have|get) {text:what} [on]|(i want|i'd like) {text:what} [on]"
    - "{text:what} please"
  tune:
    - "(tune [in|the radio] (to|into)|(switch|change) the (radio|station) to|(turn|put) (on the radio|the radio on) (to|and play)) {text:what} [<a_while>]"
    - "(<play>|put [on]) {text:what} on the radio [<a_while>]"
  steer:
    - "{action} (<sound>|playing [<sound>])"
    - "(stop|end|kill|(turn|switch|shut) off) <sound> [<later>]|stop playing [<sound>] [<later>]"
    - "[turn|switch|shut] <sound> off [<later>]|<later> (stop|turn off) <sound>"
    - "[play|skip to|go [back] to] [the] {way:action} <piece>"
    - "(no more|[that's] enough) (music|radio)"
  stop_by_name:
    - "(stop [playing]|(turn|switch) off) {text:what}|(turn|switch) {text:what} off"
  steer_the_sleep:
    - "{sleep_action:action} [the|my] sleep timer|{carry_on:action}"
    - "{how_long:action} [the|my] sleep timer [end|go off]"
  skip:
    - "(skip|change) [the|this|that] (<piece>|channel)"
  steer_it:
    - "{bare_action:action}"
    - "(stop [it]|(turn|switch) [it] off) <later>|[set] [a|the] sleep timer [for|to|of] {duration}"
  tell:
    - "[<tell>] what's [currently] (playing|on the radio) [on the radio]"
    - "[<tell>] (what|which) (<piece>|music|album) is (this|that|playing|on|this playing)"
    - "what's (this|that|the current) <piece> [called]|what's the name of (this|that) <piece>"
    - "what (am i|are we) listening to|what are you playing"
  tell_of_it:
    - "who (sings|is singing|plays|is playing) [this|that] [<piece>]|who is (this|that) [by]|what's (this|on)"

answers:
  which:
    - "{name:what}"
