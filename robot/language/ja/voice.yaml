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
readings: [codes, dates, figures, latin]
readings_sample: Hello
