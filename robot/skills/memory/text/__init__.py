"""Reading text: its words, and the people and days that it names."""
