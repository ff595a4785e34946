# What the page calls this skill, and each call of its tools.
title: Sums and units
doings:
  calculate: Calculate
