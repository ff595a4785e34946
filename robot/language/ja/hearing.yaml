greetings: ねえ ねぇ おい ヘイ あの えっと オッケー ok
urgent: ストップ  # any one word over the robot's own sound may be this
unclear: すみません、もう一度お願いします。

# The wake models know only an English accent, so these wake the robot as phrases.
wake_words: {hey_jarvis: ジャービス, alexa: アレクサ, okay_nabu: オッケーナブ, hey_mycroft: マイクロフト}

call: [ヘイ、, 、]  # how Whisper should write a greeting before the name, and the pause after it

whisper_weight: 20  # it leans to English, above all for a single word
script: '[ぁ-ゖァ-ヺーｦ-ﾟ々一-鿿]+'  # a run of its letters
telling_sounds: 4  # in a row, to suggest a command; with so few syllables, any three would

# Regular expressions over a run of letters, for what the dictionary misreads in a command.
# A run begins again after a digit.
readings:
  '何時(?![間も])': ナンジ
  '何分': ナンプン
  '何曜日': ナンヨウビ
  '明日': アシタ
  '(?:^|(?<=[一二三四五六七八九十]))時(?![間刻計々])': ジ
  '(?:^|(?<=[一三四六八十]))分(?![かけ])': プン

# From kana, as Unicode names them (シャ is "si-ya"), to the sounds of en/hearing.yaml, in order.
sounds:
  '-tu': ''
  'si(-y|-(?=e))': S
  'ti(-y|-(?=e))': C
  '[zd]i(-y|-(?=e))': j
  'ki-y(?=a)': k
  'si': Si
  'ti': Ci
  '[zd]i': ji
  'tu': tsu
  'du': zu
  'hu': fu
  'wo': o
  '(?<=[^aeiou])[aeiou]-|-': ''
  'ou': o
  '((?<=[sS])u|(?<=S)i)(?=[ktp]|$)': ''  # whispered, so that only the hiss is heard

# Regular expressions over Vosk's text, in order.
vosk_rewrites:
  '(?<![!-~]) | (?![!-~])': ''
