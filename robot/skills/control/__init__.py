"""Stop, repeat, sleep and undo."""
