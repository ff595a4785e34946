language: Japanese
persona: です・ます調で、丁寧に、親しみをこめて話します。
reply_chars: 100
between_sentences: ""
# A model's closing sentence goes unspoken if it holds only these and the words just announced.
confirming: >-
  はい わかりました 分かりました かしこまりました 承知 了解 完了 いたしました
  しました します ました ます ています です を に へ の で は ね よ 今
  向き 向い 向け 見 動かし 顔 頭 首 方 側 タイマー セット 設定 開始 かけ 間
word: '[a-z]+|\d+|[ァ-ヶー]+|[一-龥]'
whole_word: '(?:(?<![a-z\d])|(?![a-z\d]))…(?:(?![a-z\d])|(?<![a-z\d]))'
# The place just after a sentence. It may look one character each way.
sentence_end: '(?<=[。！？\n])|(?<=[.!?])(?=\s)'
