"""What the robot can do, one folder for each skill. docs/architecture.md shows how to add one."""
