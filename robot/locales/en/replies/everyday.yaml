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
type_here: Type a request, such as "look left" or "help". /exit leaves.
here: Yes, I'm listening.
sleep: Goodbye.
which_way: Which way?
volume: The volume is {percent} percent.
volume_back: The volume is back at {percent} percent.
loudest: That's as loud as I go.
quietest: That's as quiet as I go.
volume_range: The volume goes from 0 to 100 percent.
