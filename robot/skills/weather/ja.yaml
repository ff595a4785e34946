lists:
  days_ahead: {0: "今日|本日|今夜|今晩|今朝|これから|午後", 1: 明日, 2: "明後日|あさって"}
  weekday: {0: 月曜, 1: 火曜, 2: 水曜, 3: 木曜, 4: 金曜, 5: 土曜, 6: 日曜}
  span: {weekend: "[今|この]週末|土日", week: "今週|週間|(一|1)週間", next_week: 来週}

rules:
  of: "[の|は|って|では|で]"
  when: "(({days_ahead}|[今度の|次の]{weekday}[日])[の(朝|昼|夜|午前[中]|午後|夕方)]|{span}|今|現在)<of>"
  here: "(外|ここ|この(辺|あたり|辺り|地域)|現在地|近く)<of>"
  anywhere: "[<when>][<here>|{name:place}(の|は|では|で)][<when>]"
  somewhere: "[<when>][<here>|{name:known_place}(の|は|では|で)][<when>]"
  how: "(どう|いかが|いい|良い|どんな(感じ|具合)|何)[なる|なります|なりそう|なって(る|います)][見込み|見通し|予定][<is_it>]"
  asked: "[は|って][<how>][<tell>|を調べて]"
  likely: "[予報|見込み][の|<is_it>][<tell>]"
  falls: "降(る|ります|りそう|って[い](る|ます))|ふる|ふります|になる|になります"
  umbrella_needed: "いる|いります|要る|要ります|必要|持って(いく|行く)べき|持って(いっ|行っ)た(方|ほう)がいい"

intents:
  tell_weather:
    - "<anywhere>([お]天気|てんき|天候)[予報|情報]<asked>"
    - "<somewhere>([最高|最低]気温|降水確率)[は][何度|何パーセント|どの(くらい|ぐらい)|どれ(くらい|ぐらい)][<is_it>]<asked>"
    - "<somewhere>予報<asked>"
    - "[<when>][<here>|{name:place}(は|では|で)][<when>](雨|雪)[が|は]<falls><likely>"
    - "<somewhere>(雨|雪)の(可能性|確率)(は|が)[ありますか|高いですか]<asked>"
    - "<when>[<here>|{name:known_place}は][天気は](雨|雪|晴れ|曇[り])(ですか|でしょうか|かな)"
    - "<somewhere>晴れ(る|ます|そう|て[い](る|ます))<likely>"
    - "(<when>[<here>]|<here>)(暑|寒|暖か|涼し)(いですか|いかな|くなる|くなります|くなりそう)<likely>"
    - "[<when>][<here>]ど(れ|の)(くらい|ぐらい)(暑|寒)(い|くなる|くなります)<likely>"
    - "[<when>]外は[今]何度[<is_it>][<tell>]"
    - "[<when>]傘[は|が|を]<umbrella_needed><likely>"

# A place that matches this is a time or a room, or needs the conversation to make sense.
not_a_place: '\d|[ぁ-ん]|[日週月年朝昼夜晩時]$|週|何|周辺|午前|午後|夕方|[春夏秋冬]$|部屋|室|家|私|僕|各|最近|地域|リビング|キッチン|クリスマス'

replies:
  now: "今は{sky}で、{temperature}度です。"
  day: "{day}は{sky}、最高{high}度、最低{low}度の予報です。"
  rain: "降水確率は{percent}パーセントです。"
  snow: "雪の確率は{percent}パーセントです。"
  span: "{first}から{last}までは、最高{high}度、最低{low}度の予報です。"
  rainy_days: "{days}は雨になりそうです。"
  snowy_days: "{days}は雪になりそうです。"
  dry: "雨や雪の予報はありません。"
  at_place: "{place}の天気です。{forecast}"
  below_zero: "マイナス{value}"

  out_of_range: "予報は今日から{days}日分しかわかりません。"
  unknown_place: "{place}という場所は見つかりませんでした。"
  unavailable: "今は天気を調べられません。"

  # Tried after a name of two characters.
  town_endings: [市, 都]

  # By WMO weather code.
  skies:
    0: 快晴
    1: 晴れ
    2: 晴れ時々曇り
    3: 曇り
    45: 霧
    48: 霧
    51: 霧雨
    53: 霧雨
    55: 霧雨
    56: 凍る霧雨
    57: 凍る霧雨
    61: 小雨
    63: 雨
    65: 大雨
    66: 凍る雨
    67: 凍る雨
    71: 小雪
    73: 雪
    75: 大雪
    77: 小雪
    80: にわか雨
    81: にわか雨
    82: 激しいにわか雨
    85: にわか雪
    86: 強いにわか雪
    95: 雷雨
    96: ひょうを伴う雷雨
    99: ひょうを伴う雷雨
    other: 不安定な天気
