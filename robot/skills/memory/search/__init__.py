"""Finding what was said, by its words, meaning, speaker and date."""
