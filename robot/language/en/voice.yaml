engine: piper
piper_voice: en_US-ljspeech-medium
sample: Hello, how are you today?  # warms an engine, and sets its loudness
chars_per_s: 15

# Where text is cut for synthesis.
ample_chars: 60  # after the first clause, a comma ends one only from this length
longest_chars: 160
joining_words: and but because which while although so or when where if that who until after
  before since with without from through  # these end a long first clause
titles: mr mrs ms dr prof st mt vs e.g i.e approx ca cf  # their full stop never ends a sentence
abbreviations: etc no inc ltd co jr sr dept est fig vol min max sec hr hrs oz lb lbs ft tbsp tsp ave rd
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri  # theirs does before a capital
full_stop: "."
comma: ","
space: " "

foreign:  # what its voices cannot read
  language: ja
  run: '(?:\d*[ぁ-ゖァ-ヺーｦ-ﾟ々一-鿿][、。・ ]*)*\d*[ぁ-ゖァ-ヺーｦ-ﾟ々一-鿿]'
  instead: " something in Japanese "

link: a link
readings: [codes, dates, names, ranges, money, units, signs]  # files in readings/, in order
readings_sample: In 1984.  # loads what they need before the first reply
