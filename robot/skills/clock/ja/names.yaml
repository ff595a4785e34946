# What the page calls this skill, and each call of its tools.
title: 時計
doings:
  get_date_time: 日時を調べる
