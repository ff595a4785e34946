# What the page calls this skill, and each call of its tools.
title: Head
doings:
  turn_pan_tilt: Turn the head
  make_gesture: Make a gesture
