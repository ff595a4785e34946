"""Trains the classifier behind the grammar. See docs/understanding.md."""
