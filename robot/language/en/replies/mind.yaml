no_model: Sorry, I can't help with that.
quoted: '"{words}"'
did_you_mean: Did you mean {guess}?
try_saying: 'I didn''t follow all of that. Try "{example}".'
too_long: That is too long for me. Please keep it under {limit} characters.
spoke_too_long: That was too long for me. Please say it in fewer words.
broke: Something went wrong inside me. The log has the details.
done: Done.
noted: Thank you.
nothing_said: I haven't said anything yet.
not_available: I can't do that here. It is switched off, or I don't have the part for it.
bad_arguments: I can't do it with those values.
tool_slow: That took too long, so I gave up on it.
tool_failed: That didn't work. The log has the details.
confirm: Shall I run {action}?
confirm_with: Shall I run {action}, with {arguments}?
not_done: "That was not done. {reason}"
not_confirmed: All right, I won't.
too_late_to_undo: That can no longer be undone.
type_here: Type a request, such as "look left" or "help". /exit leaves.
