microphone: I can't hear. Please check my microphone.
recogniser: I can't understand speech at the moment. The log says why.
head: I can't move my head. Please check its power and wiring.
pins: My light and button aren't working. The log says why.
camera: I can't see. Please check my camera.
page: My web page isn't running. The log says why.
slack: I can't connect to Slack. The log says why.
