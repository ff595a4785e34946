# Names are compared piece by piece, without what is `unsaid`. These are regular expressions.
piece: '[a-z0-9]+|[ァ-ヶー]|[ぁ-ゖ]+|\w'
unsaid: "^(ちょっと|とりあえず|じゃあ|今すぐ|すぐに?)|にある|[をは]?(全部|全て|すべて|ぜんぶ|両方)|家中|家じゅう|^(私の|うちの|この|ここの)?部屋の|^(私の|うちの|この|ここの)|(のスイッチ|シーン)$|の"
same: {}
joint: "[,、，]|と"
every: "全部|全て|すべて|ぜんぶ|両方|家中|家じゅう"
many: "全部|全て|すべて|ぜんぶ|両方|電気|でんき|照明|明かり"
fitting: "の?(ライト|照明|ランプ|プラグ|コンセント|電源)$"  # which may be left off a name
warmth: 温度
outdoors: (?i)外|庭|ベランダ|冷[蔵凍]庫|out(side|door)
modes: {heat: 暖房$, cool: (冷房|クーラー)$}

# If a phrase finds nothing, each of these is tried in place of the others.
synonyms:
  - [リビングルーム, リビング, 居間, living room]
  - [キッチン, 台所, kitchen]
  - [寝室, ベッドルーム, bedroom]
  - [ダイニング, 食堂, dining room]
  - [書斎, 仕事部屋, オフィス, office]
  - [浴室, お風呂, 風呂, バスルーム, bathroom]
  - [トイレ, お手洗い, toilet]
  - [廊下, ホール, hallway, hall]
  - [子供部屋, 子ども部屋, こども部屋]
  - [テレビ, tv]

# Home Assistant's domains, or their device classes, and the words for them.
kinds:
  light: [電気, でんき, 照明, ライト, 明かり, あかり, 灯り]
  fan: [ファン]
  cover.blind cover.shade: [ブラインド]
  cover.curtain: [カーテン]
  cover.window binary_sensor.window: [窓]
  lock cover.door binary_sensor.door: [ドア, 扉]
  lock: [鍵, かぎ, ロック]
  sensor.temperature climate: [温度, 設定温度]
  sensor.humidity: [湿度]
# These count only if nothing has the word in its name.
loose_kinds:
  light: [ランプ]
  fan: [扇風機]
  climate: [エアコン]
  climate.heat climate.heat_cool climate.auto: [暖房]
  climate.cool climate.heat_cool: [冷房, クーラー]
  cover.shutter: [シャッター, 雨戸]
  cover.garage binary_sensor.garage_door: [ガレージ, 車庫]
  alarm_control_panel: [警備, 防犯, セキュリティ, 警報]
  vacuum: [掃除機]
  media_player.tv: [テレビ]

# Any of these makes a request something other than an order for now.
not_now:
  - ないで|なくて|ないように|[るす]な[よ。!！]*$|ては(だめ|ダメ|駄目|いけ)|ちゃ(だめ|ダメ|駄目)|以外|必要はない
  - 後で|あとで|[分間秒日]後|明日|あした|今夜|今晩|夕方|毎[朝晩日週]|曜日|[0-9０-９一二三四五六七八九十]時|前に|までに
  - (た|だ)ら|なら|とき|時に|リマインド|思い出|忘れ|って(言|い)|てって|てと(言|い|頼)|方法|どうやって|べき
  - (?<!もらっ)(?<!いただい)ても?いい|まだ|そのうち|いらない|要らない
  - (消す|[つ点]ける|入れる|[上下]げる|する)[ねよか]  # the speaker will do it, or wonders
  - (消す|[つ点付]ける|入れる|[上下]げる|する|オン|オフ|[点消]灯|ロック|施錠|[明暗]る?く|[度%も])の?[？?]
  - て[、。！! ]*(あっ?、|いや、?)?(やっぱり?、?)?(やめ|なし|キャンセル|うそ|嘘|冗談)|て[、。！! ]*やっぱり?、?いい
  - (タイマー|アラーム).*(から|その後|そのあと)

# For a name that is not known: what shows that a device is meant, and what shows that none is.
plain_order: (つけ|点け)て|を(オン|オフ)|(オン|オフ)に|点灯|消灯|解錠|施錠|電気|照明|ライト|ランプ|エアコン|テレビ|鍵
homely: 電気|照明|ライト|ランプ|エアコン|テレビ|鍵|ドア|カーテン
not_a_device: ^(それ|これ|あれ)|アラーム|タイマー|目覚まし|リマインダ|予定|音|声|スピーカー|ミュート|ラジオ|曲|ポッドキャスト|シャッフル|モード|通知|リスト|メモ|記憶|カメラ|マイク|名前|気$(?<!電気)|[にがをて、]|から|ので

# What the guard reads in a name.
way_in: ドア|扉|玄関|門|ゲート|ガレージ|車庫|シャッター|鍵|錠|(?<![クブ])ロック|警備|警報|防犯|セキュリティ
beside_a_way_in: (ライト|電気|照明|灯|ランプ|明かり|ファン|換気扇|ヒーター|チャイム|ベル|チャイルドロック)\d*$
garage_or_gate: ガレージ|車庫|門|ゲート
shade: カーテン|ブラインド|シェード|スクリーン
