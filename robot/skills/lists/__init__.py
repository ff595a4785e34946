"""The shopping list, the to-do list and any other: one set for the house."""
