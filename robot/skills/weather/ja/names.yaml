# What the page calls this skill, and each call of its tools.
title: 天気
doings:
  get_weather: 天気を調べる
  set_home: 住んでいる場所を設定する
