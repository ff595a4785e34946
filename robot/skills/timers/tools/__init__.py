"""What can be done with timers, alarms and reminders."""
