"""Conversations, facts and profiles: storing them, finding them again, and erasing them."""
