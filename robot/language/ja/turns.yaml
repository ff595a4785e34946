# Regular expressions over a transcript without punctuation or spaces. Line breaks are ignored.

# The person has more to say...
unfinished:
  - "[^ぁ-ん](の|が|を|に|へ|で|と|は|も|や|から|まで|より|とか|って|なら|での|への|との|には|では)$"
  - (を|について|に関して|けど|けれど|ですが|ので|のに|たら|れば|ながら|そして|それで|それから|でも|つまり|例えば)$
  - (えー+っ?と|ええと|あのー*|そのー*|この|どの|どんな|なんか|うーん)$
  - ^(すみません|すいません|ごめん|ちょっと|ねえ)+$

# ...unless the sentence ends that way by itself.
finished:
  - (今日は|今晩は|本当に|何で|何と|最も)$

# A question that is plainly whole...
question:
  - .{4}(ですか|ますか|ませんか|ましたか|でしたか|でしょうか|教えて(ください|下さい))$

# ...unless it often goes on from there.
open_question:
  - (いい|よろしい)(です|でしょう)か$

# It may yet become a command about the household, so it is not sent ahead to the model.
personal:
  - 私|わたし|僕|ぼく|俺|うち|家族

# Sounds of listening, which do not interrupt.
murmur:
  - ^(うん|うーん|ううん|ん|はい|ええ|えー|ああ|あー|あ|へえ|へー|ふーん|ほう|おお|そう|そうですね|そうだね|なるほど|ー)+$

# Dismisses a ring.
hush:
  - |-
    ^((タイマー|アラーム|リマインダー)?を?(ストップ|止めて|とめて|やめて|消して|停止|止まれ)(して)?(ください|下さい)?
    |はい|もういい(よ|です)?|わかった|分かった|わかりました|分かりました|了解|ありがとう(ございます)?|オッケー|ok|静かに(して)?)+$
