"""Small models write a tool call into their text, and some servers pass it on as it is."""
