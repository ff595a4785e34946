microphone: I can't hear. Please check my microphone.
recogniser: I can't understand speech at the moment. The log says why.
head: I can't move my head. Please check its power and wiring.
pins: My light and button aren't working. The log says why.
camera: I can't see. Please check my camera.
memory: I can't use my memory at the moment, so I won't remember this. The log says why.
timers: I can't reach my timers, so they may not ring. The log says why.
memory_damaged: My memory was damaged. I saved what I could, but I may have lost something.
timers_damaged: My list of timers was damaged. I saved what I could. Please check your alarms.
page: My web page isn't running. The log says why.
slack: I can't connect to Slack. The log says why.
