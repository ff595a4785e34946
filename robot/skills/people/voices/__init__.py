"""From sound to a vector, and from a vector to a name."""
