"""Knowing who is there, by voice and by face."""
