# What the page calls this skill, and each call of its tools.
title: Lists
doings:
  change_list: Change a list
  move_to_list: Move to another list
  read_list: Read a list
  count_list: Count a list
  name_lists: Name the lists
