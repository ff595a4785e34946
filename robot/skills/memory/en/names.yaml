# What the page calls this skill, and each call of its tools.
title: Memory
doings:
  recall_past_chats: Search the memory
  remember: Remember
  list_facts: List the facts
  forget: Forget
  add_profile: Add to a profile
  get_profile: Read a profile
  set_speaker: Note who is speaking
  drop_speaker: Drop the speaker's name
