# What the page calls this skill, and each call of its tools.
title: おしゃべり
doings:
  flip_coin: コインを投げる
  roll_die: サイコロを振る
  tell_joke: 冗談を選ぶ
