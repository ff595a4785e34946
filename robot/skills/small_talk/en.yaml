lists:
  topic:  # each is the key of its reply
    hello: "(hello|hi|hey|hiya|howdy|greetings) [there]"
    fine: "how are you [doing] [today]|how's it going"
    good_morning: "good morning"
    good_afternoon: "good afternoon"
    good_evening: "good evening"
    thanks: "(thanks|thank you) [a lot|so much|very much]|many thanks|cheers|(great|perfect|nice|cool) (thanks|thank you)"
    my_name: "what's your name|[tell me] your name|(who|what) are you|introduce yourself|what are you called|what (should|do) i call you|do you have a name"
    abilities: "[tell me] what [else|things] (can you|you can) do|what can i (say|ask [you])|how can you help [me]|what can you help [me] with|help"
    here: "are you (there|awake|listening)|(can|do) you hear me"

intents:
  chat:
    - "{topic}"

replies:
  hello: Hello!
  good_morning: Good morning!
  good_afternoon: Good afternoon!
  good_evening: Good evening!
  fine: I'm fine, thank you.
  thanks: You're welcome.
  my_name: I'm {name}.
  abilities: >-
    I can turn my head, tell the time, set timers, alarms and reminders, and remember things.
    Try "look left", or "set a timer for five minutes".
  abilities_away: Here I can tell the time and the date, anywhere in the world. Timers ring only at my desk.
  here: Yes, I'm listening.
