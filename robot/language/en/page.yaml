letters: .  # a regular expression: a message with one of these can be shown as it is

asleep: Asleep
listening: Listening
thinking: Thinking
speaking: Speaking
ringing: Ringing
muted: Muted
offline: Reconnecting…
lost: The robot does not answer. This is how it was last seen.

views: Views
robot_view: Robot
settings_view: Settings
health_view: Health
undo: Undo
yes: Yes
no: No
close: Close
loading: Loading…

head: The robot's head
drag: Drag to look, or use the arrow keys.
own_sides: Left and right are the robot's own.
own_left: to its left
own_right: to its right
up: up
down: down
call: Say “{call}”
call_unheard: “{call}” cannot be heard now
call_by_button: Press its button, or Wake
last_heard: Last heard
nothing_heard: Nothing yet
models:
  none: "No model: commands only"
  checking: Looking for the model…
  connected: Model connected
  failing: Model not available
downloading: "Downloading {name}: {done} of {total} MB. See Health"
pan: Pan
tilt: Tilt
released: released
microphone: Microphone
wake: Wake
mute: Mute

conversation: Conversation
no_lines: Say the wake word, type, or hold the microphone button.
examples: [Look left, What time is it?, Set a timer for five minutes, Nod]
message: Type to the robot
send: Send
stop: Stop reply
stopped: Stopped
waiting: Waiting
failed: failed.
what_to_say: What can I say?
guide: These work with no model, and so do other ways of putting them.
too_long: That is over {limit} characters. Send less.
too_many_waiting: Several lines are waiting already. Wait, or press Stop reply.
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

talk: Hold to talk
talking:
  held: Listening. Let go to send.
  tapped: Listening. Press again to send.
  recognising: Working on it…
no_words: No words could be made out. Hold the button while you speak.
spoke_too_long: That was over {limit} seconds, so it was not sent. Say it more briefly.
cannot_recognise: Speech recognition is not ready. Type instead, and see Health for the reason.
no_voice: No voice works, so the reply is only shown. See Health for the reason.
microphone_insecure: >-
  Browsers allow no microphone over plain HTTP from another computer. Open this page through an
  SSH tunnel or HTTPS: docs/page.md shows how.
microphone_denied: The browser has blocked the microphone. Allow it in this site's settings.
microphone_absent: This browser has no microphone. Connect one, or type instead.
microphone_busy: The microphone would not open. Close any program that is using it.

token: Token
token_needed: This robot asks for its WEB_TOKEN.
token_wrong: That is not the token.
enter: Enter
sign_out: Sign out

# The rest of a refusal or a fault is for a message that `letters` does not find readable.
original: Details
command: "Run: "
refusals:
  other: The robot could not do that. Its log gives the reason.
cures:
  other: See Health for the cause and the cure.

parts:
  microphone: No microphone
  speaker: No speaker
  recogniser: No speech recognition
  head: The head cannot move
  pins: No light or button
  camera: No camera
  page: No page
  slack: No Slack
