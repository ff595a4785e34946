# What the page calls this skill, and each call of its tools.
title: Home
doings:
  control_home: Work a device
  read_home: Check a device
