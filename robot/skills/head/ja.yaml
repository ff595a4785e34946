examples: [左を向いて, 少し上を向いて, うなずいて]

lists:
  pan: {1: 左, -1: 右}
  tilt: {-1: "[真]上|天井", 1: "[真]下|床|足元"}
  lift: {-1: 上げ, 1: 下げ}
  bend: {-1: 見上げて, 1: "見下ろして|うつむいて|俯いて"}
  little: {"yes": "(少し|ちょっと|ちょい|少々|わずかに|ほんの少し)[だけ]"}
  more: {"yes": "もっと|もう|さらに|更に|あと"}
  gesture:
    nod: "うなずいて|うなづいて|頷いて|(首|頭)[を](縦|たて)に(振|ふ)って"
    shake: "(首|頭)[を][(横|よこ|左右)に](振|ふ)って|いやいや[を]して"
    look_around: >-
      [(周り|まわり|回り|辺り|あたり|周囲|部屋)[を]]見(回|まわ|渡|わた)して
      |(周り|まわり|回り|辺り|あたり|周囲)[を]見て|きょろきょろして
    dance: "踊って|おどって|ダンス[を]して"
    wake: "起きて|目[を](覚|さ)まして"
    sleep: "(寝|ね)た(ふり|振り)[を]して|(居眠り|いねむり|うとうと|[お]昼寝)して"

rules:
  head: "(顔|首|頭|カメラ)[を]"
  way: "({pan}[斜め]{tilt}|[斜め]{pan}|{tilt})[側|の方|のほう|方向|向き]"
  to: "[を|に|へ]"
  look: "向いて|向けて|向く|向け|向きなさい|見て|見る|見ろ|回して|回って|動かして|動いて|振って|傾けて|振り向いて"
  angle: "{number:degrees}(度|°)[だけ|くらい|ぐらい|ほど]"
  amount: "[{more}]({little}|<angle>)|{more}"
  wrong: "違う|ちがう|いや|そうじゃなくて"
  centre: "正面|前|真ん中|中央|センター|まっすぐ|真っ直ぐ|真っすぐ|こっち|こちら"

intents:
  more:
    - "(もう|あと){little}|もっと|さらに"
  other_way:
    - "[<wrong>](反対|はんたい|逆)[側|方向|向き][<to>][<look>]"
  back_a_little:
    - "(行き|いき|回し|向き)(過|す)ぎ[[{little}](戻して|戻って)]|{little}(戻して|戻って)"
  correct_way:
    - "(<wrong>|今度は|次は)<way>[だよ|って言った[の]]"
  correct_angle:
    - "<wrong><angle>[だよ|って言った[の]]"
  turn_around:
    - "(後ろ|うしろ)<to>(向いて|見て)"
  turn:
    - "[<head>][<amount>][<head>]<way><to>[<head>]<look>"
    - "[<head>]<way><to><amount>[<head>][<look>]"
    - "<amount><way>[に|へ]|{pan}[{tilt}]"
    - "[<amount>]<head>[<amount>]{lift:tilt}て"
    - "[<amount>]{bend:tilt}"
  turn_to:
    - "<way>{number:degrees}(度|°)(まで|の位置に)<look>"
  turn_further:
    - "{more}({little}<look>|<angle>[<look>])"
    - "{more}<look>"
  turn_somewhere:
    - "<head>(動かして|回して)|(あっち|そっち)<to>(向いて|見て)"
  centre:
    - "[<head>][まっすぐ](<centre>)[の方]<to>(<look>|戻って|戻して|戻る)"
    - "<head>[元に]戻して|元の(位置|向き)に(戻って|戻して)|元に戻って|正面"
  where:
    - "[今](どこ|どっち|どちら|どの方向)[を|に](向いて|見て)[い](る[の|んです]|ます)"
  make_gesture:
    - "[もう(一度|一回)]{gesture}"

answers:
  which_way:
    - "[<amount>]<way>[に|へ]"

replies:
  left: 左
  right: 右
  up: 上
  down: 下
  up_left: 左上
  up_right: 右上
  down_left: 左下
  down_right: 右下

  ahead: 正面を向きます。
  looking: "{direction}を向きます。"
  looking_to_limit: 動けるところまで{direction}を向きます。
  turning: "{direction}に動かします。"
  turning_to_limit: 動けるところまで{direction}に動かします。
  no_further: これ以上{direction}には向けません。
  uncalibrated: "{move}サーボの調整が済むまでは、{degrees}度までしか動かしません。"

  degrees: "{direction}に{degrees}度"
  one_degree: "{direction}に1度"
  where: 正面を向いています。
  where_pan: "{pan}向いています。"
  where_tilt: "{tilt}向いています。"
  where_pan_tilt: "{pan}、{tilt}向いています。"

  gesture: はい、こうですね。
  back: 元の向きに戻します。
  which_way: どちらを向きますか？
