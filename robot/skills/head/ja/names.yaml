# What the page calls this skill, and each call of its tools.
title: 首の動き
doings:
  turn_pan_tilt: 首を動かす
  make_gesture: 身ぶりをする
