# The page's Settings. Each setting that is marked OnPage has a label here, or in its skill's words.
tables:
  top:
    title: The robot
    language: {label: Language}
    name:
      label: Name
      help: What it calls itself. A changed name wakes it too.
      wrong: Give it a name that can be said.
    timezone: {label: Time zone, help: Alarms and the clock go by it.}
  wake:
    title: Waking
    word: {label: Wake word}
    sensitivity:
      label: Sensitivity
      help: Raise it if the robot misses you. Lower it if it wakes by itself.
    chime: {label: Chime on waking}
  tts:
    title: Speech
    voice:
      label: Voice
      help: A voice for another language is kept, and speaks when that language is back.
    speed: {label: Speed, help: 1.2 is a fifth faster.}
  audio:
    title: Sound
    input: {label: Microphone}
    output: {label: Speaker}
  conversation:
    title: Quiet
    quiet_hours:
      label: Quiet hours
      help: Only rings and replies sound then. Leave both empty for none.
      wrong: Give both times, or neither.
  llm:
    title: Language model
    base_url:
      label: Server address
      help: >-
        Any OpenAI-compatible server, such as http://localhost:11434/v1. For OpenAI itself, leave
        it empty and give a key.
      key: Key
      wrong: Start the address with http:// or https://, with no spaces, and no port over 65535.
    model:
      label: Model
      help: Leave it empty for OpenAI's usual one, or for a server's only one.

choices:
  system: This computer's
  system_named: This computer's ({zone})
  no_wake_word: None, only its name or the button
  usual_voice: The usual one
  to_fetch: "{name} (will be downloaded)"

refusals:
  not_here: This cannot be set from the page. Change it in the settings file.
  by_variable: The environment variable {variable} sets this. Remove that to change it here.
  by_file: "{file} sets this. Remove its line there to change it here."
  changed_meanwhile: This was changed elsewhere since you opened the page. Save again to replace that.
  too_long: Keep it to {most} characters.
  not_text: It holds an invisible character or a line break. Type it again.
  out_of_range: Give a number from {min} to {max}.
  not_offered: Choose one from the list.
  no_such_device: That device is not there now. Plug it in, or choose another.
  few_channels: It has fewer than the {channels} channels that audio.channels in the settings file asks for.
  password_in_address: Leave the name and password out of the address. A key has its own field.
  not_a_key: That is not a key. Copy it again, with no spaces.
  no_address: Give the server's address too.
  would_not_start: The robot would not start again, so nothing was changed. {cause}

verdicts:
  heard: It picks up sound.
  not_heard: It heard next to nothing. Speak up, check its mute switch, or choose another.
  muted: The microphone is muted. Unmute it, and test again.
  played: It played a tune. If you heard nothing, raise the volume or choose another.
  not_played: It could not play. Check its cable, or choose another.
  silenced: The volume is at 0. Raise it, and test again.
  one_model: The server answers, and has one model.
  models: The server answers, and has several models. Choose one below.
  no_models: The server answers, but has no model. Load one there.
  bad_key: The server wants another key. Enter its key.
  unreachable: The server cannot be reached. Check that it runs, and check the address.
  not_a_server: Something answers, but lists no models. The address usually ends in /v1.
  nothing_to_try: Give a server's address, or a key for OpenAI.

page:
  save: Save and restart
  unsaved: There are changes to save.
  unchanged: Nothing has been changed.
  refused: Nothing was saved. See the marked fields.
  restarting: Restarting…
  slow_restart: The robot is not back yet. This page goes on waiting.
  restarted: The robot has restarted.
  saved: Saved. The robot has restarted.
  volume: Volume
  at_once: Applies at once.
  from: From
  until: Until
  usual_device: This computer's default
  test: Test
  testing: Testing…
  speak_now: Say something…
  key_stored: One is stored, and is never shown. Type another to replace it.
  key_absent: None is stored.
  key_stays: The stored one stays with the old server. If this server needs one, type it here.
  key_remove: Remove the stored one
  needs_extra: "Japanese can be typed, but speech needs one more package. Run this on the robot, then restart it under Health:"
