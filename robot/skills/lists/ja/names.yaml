# What the page calls this skill, and each call of its tools.
title: リスト
doings:
  change_list: リストを変更する
  move_to_list: 別のリストに移す
  read_list: リストを読む
  count_list: リストを数える
  name_lists: リストの名前を調べる
