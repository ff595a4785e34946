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
more_facts: And {count} more.
no_facts: I haven't been told any such thing to remember.
hello: Hello, {name}.
you_are: You're {name}.
name_of: "{thing}'s name"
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
