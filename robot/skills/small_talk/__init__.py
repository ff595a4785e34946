"""Greetings, what the robot can do, and small amusements."""
