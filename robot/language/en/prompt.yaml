language: English
persona: You are warm, brief and a little playful.
reply_chars: 250
between_sentences: " "
# A model's closing sentence goes unspoken if it holds only these and the words just announced.
confirming: >-
  ok okay alright all sure done there got it you go here we of course certainly
  i i'm i've i'll am have has been is it's now just my your the a an to for towards and as asked
  head look looked looking turn turned turning move moved moving face facing tilted tilting
  timer set started starting running
# Regular expressions: one word, and what surrounds a known word (…) that stands whole.
word: "\\w+(?:'\\w+)?"
whole_word: '(?<!\w)…(?!\w)'
# The place just after a sentence. It may look one character each way.
sentence_end: '(?<=[.!?])(?=\s)|(?<=\n)'
