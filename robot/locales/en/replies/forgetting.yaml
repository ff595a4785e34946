forget_what: What should I forget? Name a topic or a day, or say everything.
nothing_to_forget: I have nothing like that to forget.
nothing_just_now: We haven't said anything in the last few minutes. To forget something older, name its topic or its day.
confirm: That will erase {what} for good. Shall I go ahead?
forgotten: I erased {what}. I've forgotten it.
partly_forgotten: I erased {what}.
cannot_erase: I couldn't finish erasing that. The log says why.

fact: “{text}”
their_fact: "{name}'s “{text}”"
profile: "{name}'s birthday"
conversation: the conversation “{text}”
unrecorded: our current conversation
of_day: "{what} from {first}"
of_days: "{what} from {first} to {last}"

# For one, and for several.
facts: [1 fact, "{count} facts"]
more_facts: [1 more fact, "{count} more facts"]
conversations: [1 conversation, "{count} conversations"]
labels: [1 finished reminder, "{count} finished reminders"]
copies: [1 old copy of my memory, "{count} old copies of my memory"]
staying:
  - A reminder that is still set keeps its words. Cancel it if it should go too.
  - "{count} reminders that are still set keep their words. Cancel them if they should go too."
missed:
  - I couldn't erase from one damaged or locked file in my data folder, so it may still be there. The log names the file.
  - I couldn't erase from {count} damaged or locked files in my data folder, so it may still be there. The log names them.
