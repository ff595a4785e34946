greetings: ねえ ねぇ おい ヘイ あの えっと オッケー ok
script: '[ぁ-ゖァ-ヺーｦ-ﾟ々一-鿿]+'  # a run of its letters

# From kana, as Unicode names them (シャ is "si-ya"), to the sounds of en/hearing.yaml, in order.
sounds:
  '-tu': ''
  'si(-y|-(?=e))': S
  'ti(-y|-(?=e))': C
  '[zd]i(-y|-(?=e))': j
  'si': Si
  'ti': Ci
  '[zd]i': ji
  'tu': tsu
  'du': zu
  'hu': fu
  'wo': o
  '(?<=[^aeiou])[aeiou]-|-': ''
  'ou': o
  '(?<=[sS])u$': ''
