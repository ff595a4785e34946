# What the learned guesses of every skill share. Retrain after a change of `runs` or `number`.
runs: [1, 2, 3, 4]  # the lengths of the runs of letters that the classifier sees
number: '\d+([.,:]\d+)*|(?!一[覧番緒体応旦度杯]|[千九四]+[葉州国]|三重)[〇零一二三四五六七八九十百千万]+'

# The chance that a request is a skill's, set by cross-validation: enough to ask, and enough to act.
likely: 0.78
sure: 0.85

# Tried on the whole sentence, in lower case, without its lead-in.
lead_in: '^((ああ|あー|まあ|でも|そういえば)[、 ]?)+'
# With one of these it is no request.
no_request:
  - 仕組み|発明
# So it is with one of these, which tell how things are, unless it also `asks`.
tells:
  - '([てで](い?る|い?ます|ある|あります)(んだ|んです|の)?[よねわ]?|(なし|無し)(で|です|だ)?[よね]?)[。！ ]*$'
  - '((だ|です|い|る)(よ?ね|な[あぁ])|んだって)[。！ ]*$'
  # Tastes, plans and hopes.
  - '(好き|嫌い|苦手|趣味|得意|つもり|予定だ|[るばらと]いいな|といいのに)(だ|です)?よ?[。！ ]*$'
  - 'は(古い|新しい|高い|安い|便利|不便|当たらない|当たる|あてにならない|壊れた)(だ|です)?よ?[。！ ]*$'
asks: 何|なに|なん(?!だ|です)|いくつ|いくら|どこ|いつ|どう|どれ|どの|すぎ|たい|欲し|ほし|ください

# The rest are tried on the words that a guess left unread, in lower case.
# With one of these, the sentence is no request.
only_talk: >-
  (?x) ないで(?!す|しょ) | なくて(も)?(いい|良|よ|大丈夫|結構) | (する|かける|入れる|消す|上げる|下げる)な(よ)?\W*$
  | (って|と)(言|い)(って(い?た|い?る|ました)|われ|った) | 昨日|きのう|昨夜|ゆうべ|去年|先週 | 忘れ(た|てた|ちゃ)
  | (?<!まし)(た|ちゃった|(?<!たい)んだ|だった)[ねよなわ]?[。！\ ]*$ | ました[ねよ]?[。！\ ]*$ | 言われ | ^(お?[父母兄姉]|弟|妹|彼女?|夫|妻|息子|娘|友達)(さん)?[はが]
  | (し|かけ|入れ|消し|上げ|下げ|止め)(たよ|たんだ$|ておいた|といた|ちゃった) | なんちゃって|(冗談|うそ|嘘)(だよ|です) | らしい|そうだよ|英語で|の意味|って何|なんで|どうして|なぜ|メール|mail|ツイート|レシピ|連絡先
# With one of these, it means more than the guess would do.
blocked_by: 以外|除い|除く|じゃなく|ではなく|代わり|かわりに|毎|隔週|おきに|ごと|繰り返|くりかえ|半分|それから
# Words that say nothing by themselves. With a model, a guess may leave only these and its skill's.
small_words: >-
  は が を に の で と も か ね よ な て です ます して する ください 下さい お願い します くれる もらえる ほしい
  ちょっと 教えて どう 何 かな
