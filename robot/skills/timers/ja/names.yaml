# What the page calls this skill, and each call of its tools.
title: タイマーとアラーム
doings:
  set_timer: タイマーをかける
  set_reminder: アラームやリマインダーを設定する
  list_timers: 設定した予定を調べる
  cancel_timers: 予定を取り消す
  extend_timer: 時間を変える
  pause_timers: 一時停止・再開
  rename_timer: 名前を変える
