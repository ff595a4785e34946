"""Lights, locks and the rest of the home, through Home Assistant."""
