"""The file, its indexes, and the ways of an item into them and out."""
