"""From an address or a file to sound. The decoder is imported only when it is needed."""
