asleep: Asleep
listening: Listening
thinking: Thinking
speaking: Speaking
ringing: Ringing
muted: Muted
offline: Reconnecting…

views: Views
robot_view: Robot
settings_view: Settings
health_view: Health
undo: Undo
yes: Yes
no: No
close: Close

head: The robot's head
drag: Drag to look, or use the arrow keys
pan: Pan
tilt: Tilt
released: released
microphone: Microphone
wake: Wake
mute: Mute

conversation: Conversation
no_lines: Say the wake word, or type to the robot.
examples: [Look left, What time is it?, Set a timer for five minutes, Nod]
message: Type to the robot
send: Send
you: You
not_kept: A request to forget is not kept.
unreachable: The robot does not answer. Is it running?
routes: {command: Offline command, model: Model, none: Not answered}
stages:
  heard: heard
  committed: committed
  recalled: recalled
  asked: asked
  first_token: first token
  written: written
  first_sound: first sound

token: Token
token_needed: This robot asks for its WEB_TOKEN.
token_wrong: That is not the token.
enter: Enter

parts:
  microphone: No microphone
  speaker: No speaker
  recogniser: No speech recognition
  head: The head cannot move
  pins: No light or button
  camera: No camera
  page: No page
  slack: No Slack
