examples: [電気を消して。, ライトを暗くして。, 鍵はかかってる？]

lists:
  verb:
    "on": "(つけ|点け|付け|入れ)(て|といて|ろ|る)|(オン|ON)[[に]<do>]|(点灯|起動|実行|開始)[<do>]|動かして|回して"
    "off": "消(して|しといて|せ|す)|けして|切って|きって|(オフ|OFF)[[に]<do>]|消灯[<do>]"
    off stop: "停止[<do>]|止めて"
    heat: "暖房に(<do>|切り替えて|変えて)"
    cool: "冷房に(<do>|切り替えて|変えて)"
    open: "(開け|あけ)(て|ろ)|開いて"
    close: "(閉め|しめ|閉じ)(て|といて|ろ)"
    lock: "(ロック|施錠)[<do>]|かけて"
    unlock: "(アンロック|解錠|開錠)[<do>]"
    arm: "警戒[に]<do>"
    disarm unlock: "解除[<do>]"
  step:
    brighter: "(明るく|あかるく)[<do>]"
    dimmer: "([薄]暗く|くらく)[<do>]|落として"
    warmer: "(暖かく|あたたかく)<do>"
    cooler: "涼しく<do>"
    brighter warmer faster open: "上げ(て|る)"
    brighter faster: "強く<do>|強めて"
    dimmer cooler slower close: "下げ(て|る)"
    dimmer slower: "弱く<do>|弱めて"
  scale: {percent: "%|パーセント", degrees: "度|°[c]"}
  brightness: {percent: 明るさ}
  by_name: {100: "最大|マックス", 50: 半分, 5: 最小}
  utmost: {100: "(一番|いちばん)明るく", 5: "(一番|いちばん)暗く"}
  halfway: {50: 半分}
  warmth: {warmer: "暖かく|あたたかく", cooler: 涼しく}
  done: {locked: "かけた|閉めた|ロックした", closed: 閉めた, "off": "消した|切った"}
  state:
    "on": "(つい|点い|付い|入っ)て[い](る|ます)[の]|(つけ|点け)っぱなし|オンになって[い](る|ます)[の]|オン(です|かな|なの)"
    "off": "(消え|きえ|切れ)て[い](る|ます)[の]|オフになって[い](る|ます)[の]|オフ(です|かな|なの)"
    open: "(開い|あい)て[い](る|ます)[の]"
    closed: "(閉ま|しま)って[い](る|ます)[の]"
    locked: "(かかっ|掛かっ|ロックされ|施錠され)て[い](る|ます)[の]"
  measure: {温度: "温度|室温|気温", 湿度: 湿度}
  degrees: {温度: 何度}
  indoors: {温度: 室温}
  all: {"yes": "(全部|全て|両方|どっちも|どちらも)[で]"}

rules:
  it: "{text:what}[の電源][を|は|も]"
  little: "[もう](少し|ちょっと)|もっと"
  step_by: "<little>|{number:value}{scale:unit}"
  level: "({number:value}[{scale:action}]|{by_name:value})"
  to: "(に|まで)(<do>|設定[<do>]|変えて|上げて|下げて|落として)|でつけて"
  them: "[それ[を]|やっぱり]"

intents:
  order:
    - "<it>{verb:action}"
    - "{text:what}[の(明るさ|風[量])][を|は][<step_by>]{step:action}"
    - "{text:what}[の{brightness:action}][を|は]<level><to>"
    - "<it>({utmost:value}<do>|{halfway:value}[だけ|まで](開けて|閉めて))"
  bare_order:
    - "{text:what}[を]{number:value}{scale:action}[に|で]"
  two_orders:
    - "<it>{verb:action}[<and>]<it>{verb:action}"
  order_it:
    - "<them>{verb:action}"
    - "<them>[<little>]{step:action}"
    - "<them><level><to>"
  order_too:
    - "{text:what}も"
  order_warmth:
    - "[<little>]{warmth:action}<do>"
  tell_state:
    - "{text:what}[は|を|って]{done:state}[っけ]"
    - "[どの]{text:what}[は|が|って][まだ|今]{state}[か<tell>]"
    - "{text:what}の(状態|明るさ|設定[温度])(<tell>|は[どう|どのくらい|何度][<is_it>])"
    - "({text:what}の{measure}|{indoors:measure})(<tell>|は[今][何度|何%|何パーセント|どのくらい][<is_it>])"
    - "{text:what}は[今]{degrees:measure}[<is_it>]"
  tell_of_it:
    - "[それ[は]|まだ]{state}"

answers:
  which:
    - "{all}"
    - "{text:choice}[の[方|ほう]]"
