# What the page calls this skill, and each call of its tools.
title: Timers and alarms
doings:
  set_timer: Set a timer
  set_reminder: Set an alarm or reminder
  list_timers: Check what is set
  cancel_timers: Cancel what is set
  extend_timer: Change the time
  pause_timers: Pause or resume
  rename_timer: Rename a timer
