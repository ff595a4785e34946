# What the page calls this skill, and each call of its tools.
title: Radio
doings:
  radio: Work the radio
