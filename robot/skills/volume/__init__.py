"""How loud the robot speaks."""
