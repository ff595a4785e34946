replies:
  cannot_read: I can't open my memory right now.
  cannot_write: I can't remember anything new right now.
  remembered: I'll remember that.
  replaced: I'll remember that, instead of {old}.
  withdrawn: I've taken back "{fact}".
  back_to: I've taken back "{fact}". It's {old} again.
  known_before: You had told me "{fact}" before, so I still remember it.
  empty_fact: What should I remember?
  long_fact: That's too long to remember. Keep it under {limit} characters.
  which_fact: "More than one fact fits, so say which to replace: {facts}."
  you_told: you told me, "{fact}".
  they_told: '{name} told me, "{fact}".'
  someone_told: I was told, "{fact}".
  told_on: On {when}, {told}
  day_and_time: "{day} at {time}"
  changed_since: That's no longer current.
  and_more: And {count} more.
  no_facts: I haven't been told any such thing to remember.
  hello: Hello, {name}.
  who_speaks: Who's speaking?
  voice_unknown: I'm not sure from your voice. What's your name?
  mistaken: Sorry. Who's speaking?
  shall_i_remember: Shall I remember that?
  nothing_of_you: You haven't told me anything about yourself.
  you_are: You're {name}.
  untold_what: You haven't told me what {thing} {be}.
  untold_when: You haven't told me when {thing} {be}.
  untold_where: You haven't told me where {thing} {be}.
  untold_that: You haven't told me that.
  unknown_what: I don't know what {thing} {be}.
  unknown_when: I don't know when {thing} {be}.
  unknown_where: I don't know where {thing} {be}.
  unknown_that: I don't know that.
  my_thing: my {thing}
  their_thing: "{name}'s {thing}"
  it_is: "{thing} is {value}"
  they_are: "{thing} are {value}"
  my_birthday: my birthday
  birthday_of: "{name}'s birthday"
  bad_name: I need a name of up to {limit} letters.
  no_birthday: I need a birthday for {name}.
  profile_added: I've saved {name}'s profile.
  profile_exists: I already have a profile for {name}.
  no_profile: I have no profile for {name}.
  birthday: "{name}'s birthday is {birthday}."
  bad_date: I can't read "{text}" as a date. Give it as year, month and day.
  backwards: That period ends before it begins.
  no_chats: I don't remember talking about anything then.
  you_said: You said, {quotes}.
  quote: '"{text}"'
  their_quote: '{name}''s "{text}"'
  between_quotes: ", and "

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
  likeness: how to recognise {name}
  likenesses: [how to recognise 1 person, "how to recognise {count} people"]
  labels: [1 finished reminder or list item, "{count} finished reminders or list items"]
  copies: [1 old copy of my memory, "{count} old copies of my memory"]
  staying:
    - A reminder that is still set, or an item on a list, keeps its words. Remove it if it should go too.
    - "{count} reminders that are still set, or items on lists, keep their words. Remove them if they should go too."
  missed:
    - I couldn't erase from one damaged or locked file in my data folder, so it may still be there. The log names the file.
    - I couldn't erase from {count} damaged or locked files in my data folder, so it may still be there. The log names them.
  fault: I can't use my memory at the moment, so I won't remember this. The log says why.
  mended: My memory was damaged. I saved what I could, but I may have lost something.

page:
  title: Memory
  search: Search the memory
  no_facts: What you ask the robot to remember appears here.
  no_hits: Nothing was found.
  more: Show more
  with_outdated: Include corrected facts
  outdated: No longer current
  new_fact: Add a fact
  remember: Add
  correct: Correct
  save: Save
  restore: Bring back
  forget: Forget
  kinds: {fact: Fact, profile: Birthday}
  fault: No memory
