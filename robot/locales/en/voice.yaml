engine: piper
piper_voice: en_US-ljspeech-medium
sample: Hello, how are you today?  # warms an engine, and sets its loudness
chars_per_s: 15

# Where text is cut for synthesis.
ample_chars: 60  # after the first clause, a comma ends one only from this length
longest_chars: 160
joining_words: and but because which while although so or when where if  # end a long first clause
titles: mr mrs ms dr prof st mt vs e.g i.e approx ca cf  # their full stop never ends a sentence
abbreviations: etc no inc ltd co jr sr dept est fig vol min max sec hr hrs oz lb lbs ft tbsp tsp ave rd
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri  # theirs does before a capital
full_stop: "."
comma: ","
space: " "

link: a link
readings:  # regular expressions, in order, for what the engines misread
  '(?i)\b([ap])\.m\.(?= [a-z\d]|,)': '\1m'
  '(?i)\b(\d{1,2}):00 ?([ap]\.?m)\b': '\1 \2'
  '\b(\d{1,2}):00\b(?!:)': "\\1 o'clock"
  '\b(\d{1,2}):0(\d)\b(?!:)': '\1 oh \2'
  '(?i)(?<=\d) ?a\.?m\b': ' A-M'
  '\$1\b(?![.,]\d| [mbt]r?illion)': '1 dollar'
  '\$(\d+(?:,\d{3})*)\.(\d\d)\b(?! [mbt]r?illion)': '\1 dollars \2'
  '\$(\d+(?:[,.]\d+)*(?: [mbt]r?illion)?)': '\1 dollars'
  '°C\b|℃': ' degrees Celsius'
  '°F\b|℉': ' degrees Fahrenheit'
  '(?<=\d)–(?=\d)': ' to '
  '(?<=\d) ?km/h\b': ' kilometres an hour'
