"""Choosing what to erase, and saying what went."""
