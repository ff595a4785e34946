"""What a skill is made from. The rest of the robot knows skills only through these."""
