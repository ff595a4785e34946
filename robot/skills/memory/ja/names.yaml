# What the page calls this skill, and each call of its tools.
title: 記憶
doings:
  recall_past_chats: 記憶を探す
  remember: 覚える
  list_facts: 覚えたことを調べる
  forget: 忘れる
  add_profile: プロフィールに追加する
  get_profile: プロフィールを調べる
  set_speaker: 話している人を覚える
  drop_speaker: 話している人の名前を取り消す
