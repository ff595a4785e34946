# What the page calls this skill, and each call of its tools.
title: Clock
doings:
  get_date_time: Read the clock
