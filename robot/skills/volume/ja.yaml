examples: [音量を上げて, 音量を5にして, 1時間ミュートして]

lists:
  way: {1: "上げ(て|る|たい)|大きく[設定][<do>]|アップ[<do>]", -1: "下げ(て|る|たい)|小さく[設定][<do>]|ダウン[<do>]|(落|お)として"}
  size: {1: "大き(な|い)|大きめの", -1: "小さ(な|い)|小さめの"}
  size_of: {1: 大きく, -1: 小さく}
  too: {1: "小さい|小さすぎ[る|ます]", -1: "大きい|大きすぎ[る|ます]|うるさい"}
  unheard: {1: "[よく|声が|まだ](聞|き)こえ(ない|ません|にくい)", -1: "うるさすぎ[る]"}
  extreme: {100: "最大|マックス", 50: 半分, 10: 最小}
  share: {0.5: "(上げ|下げ|やり)すぎ|(少し|ちょっと)戻して", 2: "反対|逆"}

rules:
  volume: "[スピーカーの](音量|ボリューム|声|音)"
  little: "[もう](少し|ちょっと)[だけ]|もっと"
  percent: "{number:percent}(パーセント|%)|[レベル]{number:level}"
  mute: "(ミュート|消音|サイレント)[モード]|マナーモード"
  a_while: "[これから|今から]{duration}[だけ|は]"
  wrong: "違う|ちがう|いや|そうじゃなくて"

intents:
  more:
    - "(もう|あと)(少し|ちょっと|ちょい)[だけ]|もっと|さらに"
  go_back:
    - "[<wrong>]{share}"
  go_on:
    - "[<wrong>][<little>]{way}"
  correct:
    - "(<wrong>|やっぱり)<percent>[にして|で|だよ|って言った[の]]"
  change_volume:
    - "[<little>]<volume>[を|は][<little>|<percent>]{way}"
    - "[<little>]{size:way}(声|音)で[話して|しゃべって|喋って|答えて|言って]"
    - "<little>{size_of:way}[して|話して|しゃべって|喋って]"
    - "<volume>[が][まだ]{too:way}|{unheard:way}"
    - "(<volume>[が]{too}|{unheard:too})(から|ので)[<little>][<volume>[を]][<little>]{way}"
  change_music:
    - "(ラジオ|音楽|曲)[の<volume>]([を][<little>]{way}|が{too:way})"
  set_volume:
    - "[スピーカーの](音量|ボリューム)[を](<percent>|{extreme:percent})[(に|まで)[<do>|(設定|セット|変更)[<do>]|上げ(て|る)|下げ(て|る)]|で]"
    - "(音量|ボリューム)[を](変えて|(調整|変更)<do>)"
  tell_volume:
    - "[今の](音量|ボリューム)(は[いくつ|どれくらい|何パーセント][<is_it>]|<tell>)"
  mute:
    - "[<a_while>][(<volume>|スピーカー)[を]](<mute>)[に][設定][<do>]"
    - "[<a_while>]<volume>[を](消して|オフ[に][<do>]|出さないで)"
    - "<a_while>(静かに(して|してて|していて)|黙って[て|いて])"
  unmute:
    - "(<mute>)[を](解除[<do>]|止めて|オフ[に][<do>])|<volume>[を](出して|オン[に][<do>])"
  change_speed:
    - "[<little>](ゆっくり|速く|早口で)(話して|しゃべって|喋って)"

answers:
  how_loud:
    - "(<percent>|{extreme:percent})[にして|で]"

replies:
  volume: 音量は{percent}パーセントです。
  volume_back: 音量を{percent}パーセントに戻しました。
  loudest: これが最大の音量です。
  quietest: これが最小の音量です。
  volume_range: 音量は0から100パーセントまでです。
  how_loud: 1から10の、どの大きさにしますか？
  muted: 「ミュート解除」と言われるまで、声を出しません。タイマーとアラームは鳴ります。
  confirm_mute: ミュートしてもいいですか？
  muted_for: "{duration}、声を出しません。タイマーとアラームは鳴ります。"
  mute_range: ミュートできるのは、1秒から{days}日までです。
  fixed_speed: 話す速さは、声ではなく設定で変えられます。

page:
  title: 音量
  silence: 消音
  for_an_hour: 1時間消音
