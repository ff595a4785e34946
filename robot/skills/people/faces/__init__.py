"""From a picture to vectors, and from a vector to a name."""
