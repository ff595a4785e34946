"""What people ask the robot to remember: keeping it, correcting it, and answering from it."""
