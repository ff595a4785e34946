"""Turning the head, and gestures."""
