engine: openjtalk
piper_voice: ""
sample: こんにちは、お元気ですか。
chars_per_s: 7

ample_chars: 12
longest_chars: 60
joining_words: ""
titles: mr mrs ms dr
abbreviations: no
full_stop: 。
comma: 、
space: ""

link: リンク
readings:
  '(?<![\d:])(\d{1,2})[:：]00(?![\d:])': '\1時'
  '(?<![\d:])(\d{1,2})[:：]0?(\d{1,2})(?<=\d\d)(?![\d:])': '\1時\2分'
  '°C|℃|°': 度
  '(?<![\dA-Za-z])[-−](?=\d)': マイナス
  '(?<=[\d時分日度月年])[〜～~](?=\d)': から
  '(?<=[^ -~]) +(?=[^ -~])': ''
