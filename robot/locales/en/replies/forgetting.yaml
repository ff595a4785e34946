forget_what: What should I forget? Name a topic or a day, or say everything.
nothing_to_forget: I have nothing like that to forget.
confirm_forget: That will erase {count} things for good. Shall I go ahead?
forgotten: I've forgotten it.
cannot_erase: I couldn't finish erasing that. The log says why.
