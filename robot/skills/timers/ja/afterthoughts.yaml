# These count only just after this skill has set something, or told of it.
lists:
  to: {"yes": "[を]"}
  shift: {1: "遅らせて|遅く<do>", -1: "早めて|早く<do>"}
  from_now: {"yes": "-"}
  pause: {"yes": "(一時停止|ポーズ)[<do>]|(一旦|いったん)止めて|(ちょっと|少し|しばらく|一旦|いったん)止め(といて|ておいて)"}

rules:
  new: "[<roughly>]({number:amount}|{duration}|<later>{from_now}|<moment>|{unit:new_unit})"
  old: "({duration:unsaid}|{unit:unsaid}|{number:unsaid}[時[半|{number:unsaid}分]]|{half:unsaid}|{days_ahead:unsaid}|{weekday:unsaid}曜[日])(じゃなく[て]|ではなく[て]|じゃない|やなくて|やのうて|[と]ちゃう[くて|わ]|ちゃうくて)"
  wrong: "[あ](違う[違う][よ]|ちがう[ちがう][よ]|違います|いや|いいえ|ううん|ごめん|間違えた|間違えました|間違った|まちがえた|やっぱ[り]|そうじゃなくて|ちゃう[ちゃう][わ|で|よ|ねん|って]|訂正)"
  was: "(だった|やった|でした)[わ]|の(間違い|まちがい|つもり)[だった|やった|でした|や]"
  to_be_safe: "念のため[に]|念の為[に]|一応|予備(で|に)|ついでに"
  that: "(それ|これ|今の|さっきの)[を|は]"
  alter: "に(変えて|かえて|変更[<do>]|<do>|ずらして|しよう|しとこう|直して|変えといて)"
  another: "もう(一つ|1つ|ひとつ|一個|1個)[は]"
  set: "[で|に|の][(セット|設定|追加)[<do>]|かけて|かけといて|入れて|計って|鳴らして|頼む[わ]]"
  one: "({duration:length}|<clock>|{label})の(方|ほう|やつ)"

intents:
  correct:
    - "(<wrong>[<wrong>][<old>]|<old>){to}<new>[で|だ|や[で|ねん|って]|だって|<was>|って言った[の]|の(方|ほう)|がいい]"
    - "{to}<new>(の(間違い|まちがい)[だった|やった|でした|や]|の(方|ほう)が(いい|ええ))"
  change_it:
    - "[<wrong>][<that>][<old>]{to}(<new><alter>|{duration}{shift})"
  rename_it:
    - "[<that>](名前[を|は]{text:name}(<alter>|で)|{text:name}(って|と|という)名前(に<do>|[を]つけて))"
  pause_it:
    - "[<that>]{pause}"
  another:
    - "[<to_be_safe>](<another>[{label}[を|は|で]]<new>[<set>]|[<another>]<new>[で|に|の[やつ]]も[<another>][<set>])"
  drop_it:
    - "[<wrong>][<that>](やっぱ[り]|もう)((なし|無し)[で|に<do>]|いらない|要らない|いらん[わ]|やめとく[わ])|今の[は](やめて|いらない|いらん[わ])"
  and_that_day:
    - "[ほな|なら]<one_day>[[の]{half}]は[どう]"
  and_that_one:
    - "(<one>|{label})は"
  that_one_instead:
    - "<wrong><one>"

# A sentence that matches this sets something itself.
sets_one: 'タイマ|アラーム|目覚まし|リマイン|起こして|[計測]って'
