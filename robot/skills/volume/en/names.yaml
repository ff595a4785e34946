# What the page calls this skill, and each call of its tools.
title: Volume
doings:
  set_volume: Set or read the volume
