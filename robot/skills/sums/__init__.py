"""Arithmetic, percentages and conversions of units."""
