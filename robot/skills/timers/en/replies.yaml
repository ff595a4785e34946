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
  ring_owned_reminder: "{owner}, here's your reminder: {label}."
  missed_owned_reminder: "{owner}, you missed a reminder {when}: {label}."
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
  every_hour: every hour
  every_minute: every {length}
  limited: "{cycle}, {days}"
  every_2_day: every other day
  every_n_day: every {count} days
  every_2_week: every other {days}
  every_n_week: every {count} weeks on {days}
  every_1_month: on the {days} of every month
  every_n_month: on the {days} of the month, every {count} months
  every_12_month: every year on the {days} of {month}
  nth_weekday: "{nth} {days}"
  last_week: last
  last_day: last day
  next_is: The next is {when}.
  day_and_night: It rings day and night, until you cancel it.
  short_months: In a shorter month, it rings on the last day.
  their_name: "{owner}'s {words}"
  their_status: "{words} That one is {owner}'s."
  owners: "{owner}'s"
  it_is_theirs: That one is {owners}.
  ask_hear_theirs: I have none for you. Do you want to hear {owners}?
  for_someone: "{who}, {label}"

  cancelled: Cancelled {names}.
  skipped: "Just {day}, I'll skip {repeats}."
  left_over: That's all I can name at once, so {count} more are still set. Ask again to cancel those.
  ask_cancel: Shall I cancel {names}?
  ask_skip: Just {day}, shall I skip {repeats}?
  ask_cancel_and_skip: Shall I cancel {names}, and just {day} skip {repeats}?
  nothing_to_cancel: There's nothing to cancel.
  never_mind: All right, I'll leave it.
  ask_undo: 'My last change was this: {said} Shall I undo it?'
  nothing_ringing: Nothing is ringing.
  brought_back: Brought back {names}.
  already_gone: That has already rung or been cancelled, so there's nothing to undo.
  restarted: Restarted {name}, for {length}.
  paused: Paused {name}, with {left} left.
  resumed: Resumed {name}, with {left} left.
  is_paused: It's paused.
  renamed: Renamed {name}. It's now "{label}".
  moved: Changed {name}. It now rings {when}.
  moved_and_renamed: 'Changed {name}. It now rings {when}: {label}.'
  ask_move: Shall I change {name}, so that it rings {when} instead?
  ask_change: Shall I change {name}?
  nothing_then: You have no alarms or reminders then.
  nothing_on: You have no alarms or reminders {day}.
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
  which_day: Which day is that?
  which_days: On which days?
  which_date: On which day of the month?
  to_when: To when?
  to_what: What should I call it?
  about_what: What should I remind you about?
  which: "Which one: {names}?"
  one_alike: the {nth} with {left} left
  which_of_many: There are {count} of them. Which one?

  too_short: A timer has to last at least one second.
  too_long: That's too long. A timer can last up to {limit}.
  too_little_left: There's only {left} left.
  too_many: I can keep only {limit} timers and reminders. Please cancel some first.
  long_label: That's too much for one reminder. Please keep it under {limit} characters.
  bad_time: That isn't a time of day that I know.
  bad_day: That isn't a day that I know.
  bad_cycle: I can't repeat it like that. I can go from every {minutes} minutes to every year.
  past: That time has already passed.
  too_far: That's too far ahead. I can look up to {years} years ahead.
  not_a_timer: I can add time only to a timer. To move an alarm, say "change my alarm to seven".
  cannot_pause: I can pause only a timer. An alarm can be skipped for a day, or cancelled.
  broken: I can't use the file that holds my timers, so that didn't work. The log has the details.
  fault: I can't reach my timers, so they may not ring. The log says why.
  mended: My list of timers was damaged. I saved what I could. Please check your alarms.

places: [first, second, third, fourth, fifth]
# "other" serves for the rest.
nth_day: &ordinals {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st, other: "{}th"}
nth_week: *ordinals

page:
  title: Timers
  no_timers: Nothing is set.
  kinds: {timer: Timer, alarm: Alarm, reminder: Reminder}
  ringing: Ringing
  stop: Stop
  snooze: Snooze
  paused: paused
  cancel: Cancel
  pause: Pause
  resume: Resume
  one_more_minute: +1 min
  edit: Edit
  skip: Skip a day
  unskip: Don't skip
  new_timer: New timer
  new_alarm: New alarm or reminder
  hours: Hours
  minutes: Minutes
  seconds: Seconds
  label: Label (optional)
  time: Time
  repeat: Repeat on
  weekdays: {monday: Mon, tuesday: Tue, wednesday: Wed, thursday: Thu, friday: Fri, saturday: Sat, sunday: Sun}
  more: A date, or another repeat
  date: Date
  every: Repeat every
  unit: Unit
  units: {minute: minutes, hour: hours, day: days, week: weeks, month: months, year: years}
  start: Start
  save: Save
  fault: No timers
