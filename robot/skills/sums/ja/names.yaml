# What the page calls this skill, and each call of its tools.
title: 計算と単位
doings:
  calculate: 計算する
