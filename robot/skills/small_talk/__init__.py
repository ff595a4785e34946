"""Greetings and the like."""
