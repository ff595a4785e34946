guessing:
  hint: 12かける7は
  cue: '計算|換算|た[すし]|足[すし]|ひく|引|かけ|掛|わる|割|プラス|マイナス|平方根|乗|パーセント|%|合計|何|直し'
  undecided: [qa_currency]
  rules:
    sign: "たす|足す|ひく|引く|かける|掛ける|わる|割る|プラス|マイナス"
    measure: "マイル|キロ|フィート|インチ|センチ|メートル|ポンド|グラム|オンス|カップ|リットル|坪|合"
  guesses:
    find_sum:
      intent: offer
      labels: [qa_maths]
      examples:
        - "{number}<sign>{number}(は|はいくつ|っていくら|を計算して|の答えは)"
        - "{number}(と|に|を|から){number}(を足すと|をかけると|で割ると|を引いたら|の合計は)|{number}の(平方根|二乗|{number}パーセント|{number}割引)は"
        - "{number}<measure>(は|って)何<measure>|{number}<measure>を<measure>に(直して|換算して|すると)"
      reads_all: "yes"
      ask: 計算する
