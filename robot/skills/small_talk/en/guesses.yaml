guessing:
  hint: tell me a joke
  cue: '\b(jokes?|funny|laugh|pun|humou?r\w*)\b'
  undecided: [fun_fact, spelling, greeting, general_greet, thank_you, goodbye, what_is_your_name]
  guesses:
    tell_joke:
      labels: [general_joke, tell_joke]
      ask: to hear a joke
    flip_coin:
      cue: '\b(coin|heads|tails)\b'
      labels: [flip_coin]
      ask: to flip a coin
    roll_die:
      cue: '\b(die|dice)\b'
      labels: [roll_dice]
      spot:
        sides: "{number:sides} (sided|sides)|d {number:sides}"
        dice: "{number:dice}"
      ask: to roll a die
    abilities:
      cue: '\b(you|your|ask)\b'
      labels: [what_can_i_ask_you]
      examples: ["(what are you (good for|able to do)|what do you know how to do|how do i use you|show me what you can do)"]
      ask: to hear what I can do
