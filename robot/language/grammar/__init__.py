"""Matches what was said against sentence templates, whatever its spacing and spelling."""
