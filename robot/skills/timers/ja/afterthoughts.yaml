# These count only just after this skill has set something, or told of it.
lists:
  to: {"yes": "[を]"}
  shift: {1: "遅らせて|遅く<do>", -1: "早めて|早く<do>"}
  from_now: {"yes": "-"}
  pause: {"yes": "(一時停止|ポーズ)[<do>]|(一旦|いったん)止めて"}

rules:
  new: "[<roughly>]({number:amount}|{duration}|<later>{from_now}|<moment>)"
  old: "({duration:unsaid}|{number:unsaid}[時[半]]|{half:unsaid}|{days_ahead:unsaid})(じゃなく[て]|ではなく[て]|じゃない)"
  wrong: "[あ](違う[違う][よ]|ちがう[ちがう][よ]|違います|いや|いいえ|ううん|ごめん|間違えた|やっぱ[り]|そうじゃなくて)"
  that: "(それ|これ|今の|さっきの)[を|は]"
  alter: "に(変えて|かえて|変更[<do>]|<do>|ずらして)"
  another: "もう(一つ|1つ|ひとつ|一個|1個)[は]"
  set: "[で|に|の][(セット|設定)[<do>]|かけて]"
  one: "({duration:length}|<clock>|{label})の(方|ほう|やつ)"

intents:
  correct:
    - "(<wrong>[<wrong>][<old>]|<old>){to}<new>[で|だ|って言った[の]|の(方|ほう)]"
  change_it:
    - "[<wrong>][<that>][<old>]{to}(<new><alter>|{duration}{shift})"
  rename_it:
    - "[<that>](名前[を|は]{text:name}(<alter>|で)|{text:name}(って|と|という)名前(に<do>|[を]つけて))"
  pause_it:
    - "[<that>]{pause}"
  another:
    - "<another>[{label}[を|は|で]]<new>[<set>]|<new>[で|に|の]も[<another>][<set>]"
  and_that_one:
    - "(<one>|{label})は"
  that_one_instead:
    - "<wrong><one>"

# A sentence that matches this sets something itself.
sets_one: 'タイマ|アラーム|目覚まし|リマイン|起こして|[計測]って'
