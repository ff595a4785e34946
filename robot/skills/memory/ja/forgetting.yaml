rules:
  forget: "(忘|わす)れて[いい|もいい]"
  erase: "<forget>|[記憶から](消して|削除して|消去して)"
  talk: "話|はなし"

intents:
  forget_everything:
    - "[今までの(こと|会話)[を|は]](全部|全て)<forget>"
    - "(記憶|会話の(記録|履歴))[を][全部|全て]<erase>|(全部|全て)の(記憶|会話)[を]<erase>"
  forget_last:
    - "((今|さっき)(の[<talk>|こと|やつ]|(言っ|話し|覚え)た(こと|の|やつ))|それ)[は|を][やっぱ[り]|もう](<forget>|忘れといて|覚えなくて[も]いい)"
  forget:
    - "{text:topic}(の(こと|<talk>|件)|について|に(話し|言っ)たこと|(話し|言っ)たこと)[は|を][全部|全て]<forget>"
    - "{text:topic}(の|についての)(記憶|会話)[は|を][全部|全て]<erase>"
    - "{text:topic}[は|を]記憶から<erase>"
  maybe_forget:
    - "{text:topic}[は|を]<forget>"

owned_talk: '(?:さん|くん|ちゃん)$'
named_day: '^(?:[月火水木金土日]曜日?|[\d一二三四五六七八九十]+月.+日)$'

# These are explained in en/forgetting.yaml. (?!) matches nothing.
determiner: '^(?:私|僕|俺|わたし|ぼく|うち|自分)の'
after_a_subject: '[はがを]'
inflection: '(?!)'
name_or_verb: '(?!)'
as_a_verb: '(?!)'
# Where one word ends and the next begins, and what a verb or an adjective may differ by.
between_words: '(?<=[^ぁ-ゖ])(?:さん|くん|ちゃん)?(?:から|まで|[にでと]?[のはがもをにでとへ])|[のはがを](?=[^ぁ-ゖ])'
verb_ending: '(?<=[^ぁ-ゖ])(?![ぁ-ゖ]*(?:ない|なかった|ません))[ぁ-ゖ]+$'
