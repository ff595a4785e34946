"""Commands and other sentences, said close and across a kitchen."""
