# Regular expressions. A request about the speaker's own:
says_mine: '(?i)\b(my|mine|(do|did|have|am) i|i (have|set)|(wake|waking|remind|reminding) me)\b'
# A label that only says whose:
names_oneself: '(?i)mine|own'
names_an_owner: "(?P<name>.+?)(['’]s|(?<=s)['’])"
# What "Anna's" takes the place of:
article: '^the '
# In "remind … to", these have no name to ring with:
is_no_ones_name: '(?i)^(my|our|the|his|her|their|every\w+|some\w+)\b|\band\b'
honorific: '(?!)'
# A label that begins with whom to remind; who surely is a person; and a task in which that
# person is the object instead. English word order leaves no such doubt.
begins_with_whom: '(?!)'
is_a_person: '(?!)'
is_done_to_someone: '(?!)'
