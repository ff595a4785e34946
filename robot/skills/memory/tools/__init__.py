"""What the model and the offline commands can ask of the memory."""
