cannot_read: I can't open my memory right now.
cannot_write: I can't remember anything new right now.
remembered: I'll remember that.
replaced: I'll remember that, instead of "{old}".
empty_fact: What should I remember?
long_fact: That's too long to remember. Keep it under {limit} characters.
which_fact: "More than one fact fits, so say which to replace: {facts}."
you_told: You told me, "{fact}".
they_told: '{name} told me, "{fact}".'
more_facts: And {count} more.
no_facts: I haven't been told any such thing to remember.
hello: Hello, {name}.
you_are: You're {name}.
name_of: "{thing}'s name"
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
between_quotes: ", and "
