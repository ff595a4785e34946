# What the page calls this skill, and each call of its tools.
title: ラジオ
doings:
  radio: ラジオを操作する
