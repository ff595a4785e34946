# What the page calls this skill, and each call of its tools.
title: 音量
doings:
  set_volume: 音量の変更・確認
