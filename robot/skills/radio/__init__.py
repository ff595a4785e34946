"""Radio stations, and a folder of the owner's music."""
