"""Seeing, and following a face."""
