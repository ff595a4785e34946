# What `robot doctor` says to test the speaker and the microphone.
phrase: The weather is lovely this morning.
ask: "I could not hear myself. Please say this after me. {phrase}"
commands:  # for the self-test; with no numbers, which recognisers write in different ways
  - Look to the left.
  - What time is it?
  - Turn the volume down.
