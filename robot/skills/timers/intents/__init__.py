"""From the sentences about timers, alarms and reminders to calls."""
