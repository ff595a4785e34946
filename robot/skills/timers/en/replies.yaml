replies:
  set_timer: Timer set for {length}.
  set_named_timer: "Timer set for {length}: {label}."
  set_alarm: Alarm set, {when}.
  set_reminder: "I'll remind you {when}: {label}."
  set_countdown_reminder: "I'll remind you in {length}: {label}."
  name_timer: the {long} timer
  name_named_timer: the timer "{label}"
  name_alarm: the alarm {when}
  name_reminder: the reminder "{label}" {when}
  status_timer: The {long} timer has {left} left.
  status_named_timer: The timer "{label}" has {left} left.
  status_alarm: There's an alarm {when}.
  status_reminder: "There's a reminder {when}: {label}."
  status_countdown_reminder: "There's a reminder in {left}: {label}."
  not_on: It won't ring {days}.
  several: "{name} ({count} of them)"
  overdue: "{name} is already due."
  ring_timer: Your {long} timer is done.
  ring_named_timer: "Time's up: {label}."
  ring_alarm: It's {time}. This is your alarm.
  ring_reminder: "Here's your reminder: {label}."
  missed_timer: You missed your {long} timer, which ended {when}.
  missed_named_timer: "You missed a timer that ended {when}: {label}."
  missed_alarm: You missed your alarm {when}.
  missed_reminder: "You missed a reminder {when}: {label}."

  when: "{day} at {time}"
  that_is: That's {date}.
  every: every {days}
  every_day: every day
  every_weekday: every weekday
  every_weekend: every Saturday and Sunday

  cancelled: Cancelled {names}.
  skipped: "Just {day}, I'll skip {repeats}."
  left_over: That's all I can name at once, so {count} more are still set. Ask again to cancel those.
  ask_cancel: Shall I cancel {names}?
  ask_skip: Just {day}, shall I skip {repeats}?
  ask_cancel_and_skip: Shall I cancel {names}, and just {day} skip {repeats}?
  nothing_ringing: Nothing is ringing.
  brought_back: Brought back {names}.
  already_gone: That has already rung or been cancelled, so there's nothing to undo.
  restarted: Restarted {name}, for {length}.
  extended: That leaves {left}.
  snoozed: Snoozed for {length}.
  more: And there are {count} more.
  none: You have no timers, alarms or reminders.
  no_timer: You have no timers.
  no_alarm: You have no alarms.
  no_reminder: You have no reminders.
  no_such: I can't find that one.
  nothing_rang: Nothing has rung lately.
  clock_may_be_wrong: I couldn't check my clock against the network, so it may be wrong.

  how_long: For how long?
  how_much: By how much?
  what_time: At what time?
  which_days: On which days?
  about_what: What should I remind you about?
  which: "Which one: {names}?"
  which_of_many: There are {count} of them. Which one?

  too_short: A timer has to last at least one second.
  too_long: That's too long. A timer can last up to {limit}.
  too_little_left: There's only {left} left.
  too_many: I can keep only {limit} timers and reminders. Please cancel some first.
  long_label: That's too much for one reminder. Please keep it under {limit} characters.
  bad_time: That isn't a time of day that I know.
  bad_day: That isn't a day that I know.
  past: That time has already passed.
  too_far: That's too far ahead. I can look up to {years} years ahead.
  not_a_timer: I can add time only to a timer. Please set a new alarm instead.
  cannot_pause: I can't pause a timer. I can add time to it, or cancel it.
  broken: I can't use the file that holds my timers, so that didn't work. The log has the details.
  fault: I can't reach my timers, so they may not ring. The log says why.
  mended: My list of timers was damaged. I saved what I could. Please check your alarms.

page:
  title: Timers
  no_timers: Nothing is set.
  repeats: repeats
  cancel: Cancel
  kinds: {timer: Timer, alarm: Alarm, reminder: Reminder}
  fault: No timers
