# What the page calls this skill, and each call of its tools.
title: 家電
doings:
  control_home: 家電を操作する
  read_home: 家電の状態を調べる
