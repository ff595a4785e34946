"""From the sentences about the memory to calls."""
