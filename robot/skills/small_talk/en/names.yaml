# What the page calls this skill, and each call of its tools.
title: Small talk
doings:
  flip_coin: Flip a coin
  roll_die: Roll dice
  tell_joke: Pick a joke
