bare_mention: "Yes? What can I do for you?"
