examples: [明日は雨が降る？, 大阪の天気は？, 日の入りは何時？]

lists:
  days_ahead: {0: "今日|本日|これから|この(後|あと)", 1: "明日|翌日", 2: "明後日|あさって"}
  part: {morning: "朝|午前[中]|今朝", afternoon: "[お]昼|午後", evening: 夕方, night: "夜|今夜|今晩"}
  span: {weekend: "[今|この]週末|土日", week: "今週|週間|(一|1)週間", next_week: 来週}
  next_day: {"yes": "[その]次の日|その翌日|その次"}
  here: {"yes": "ここ|こっち|うち"}

rules:
  of: "[から][の|は|って|では|で|も]"
  a_day: "{days_ahead}|[{next}|{next_week:next}[の]]{weekday}曜[日]|{1..12:month}月{1..31:day}日"
  when: "(<a_day>[[の|は]({part}|<clock>)]|{part}|<clock>|{span}|{2..14:days}日間|今|現在)<of>"
  here: "(外|ここ|この(辺|あたり|辺り|地域)|現在地|近く|地元)<of>"
  anywhere: "[<when>][<here>|{name:place}(の|は|では|で)][<when>]"
  somewhere: "[<when>][<here>|{name:known_place}(の|は|では|で)][<when>]"
  how: "(どう|いかが|いい|良い|どんな(感じ|具合)|何)[なる|なります|なりそう|なって(る|います)][見込み|見通し|予定][<is_it>]"
  asked: "[は|って][<how>][[について]詳しく][<tell>]"
  likely: "[予報|見込み|見通し][の|<is_it>][かどうか][<tell>]"
  falls: "降(る|ります|りそう|らない|って[い](る|ます))|ふる|ふります|ふってる|になる|になります"
  needed: "いる|いります|いらない|要る|要ります|必要|((持って|着て)(いく|行く)|着る|持参する)[べき|必要(は|が)あ(る|ります)]|(持って(いっ|行っ)た|着て(いっ|行っ)た|着た|あった)(方|ほう)がいい"
  gear: "傘|かさ|[レイン]コート|上着|ジャケット|セーター|手袋|マフラー|長靴|日焼け止め"
  measure: "[最高|最低]気温|降水確率|湿度|風速|紫外線"
  sun: "日の出|日の入り|日没|夜明け"
  lead: "[じゃあ|では|違う|ちがう|いや|そうじゃなくて][(今日|明日|あさって)(じゃ|では)なく[て]]"

intents:
  what_about:
    - "<lead>(<when>[{name:place}は]|{name:known_place}(は|だと|では)|{name:place}の(方|ほう)は|{here}は)[どう][<is_it>]"
    - "<lead>{next_day}[は|も|の][天気は][どう][<is_it>]"
    - "<lead><when>(なら|だと|だったら|の(方|ほう))[どう]"
    - "[<when>](雨|雪|風|傘)は[どう][<is_it>]"
  tell_weather:
    - "<anywhere>([お]天気|てんき|天候)[予報|情報|の(状況|様子)]<asked>"
    - "<somewhere><measure>[は][何度|何パーセント|どの(くらい|ぐらい)|どれ(くらい|ぐらい)|高い|低い|強い][<is_it>]<asked>"
    - "<somewhere>予報<asked>"
    - "[<when>][<here>|{name:place}(は|では|で)][<when>](雨|あめ|雪)[が|は]<falls><likely>"
    - "<somewhere>(雨|雪)の(可能性|確率)(は|が)[ありますか|高いですか]<asked>"
    - "<somewhere>(雨|雪)(が降る|になる)(可能性|確率)は[ど(れ|の)(くらい|ぐらい)][あります|<is_it>]"
    - "<when>[<here>|{name:known_place}は][天気は](雨|雪|晴れ|曇[り]|いい天気)(ですか|でしょうか|かな)"
    - "<somewhere>晴れ(る|ます|そう|て[い](る|ます))<likely>"
    - "(<when>[<here>]|<here>)(暑|寒|暖か|涼し)(い|くなる|くなります|くなりそう)<likely>"
    - "[<when>][<here>]ど(れ|の)(くらい|ぐらい)(暑|寒)(い|くなる|くなります)<likely>"
    - "(<when>[<here>]|<here>[<when>])[気温[は]]何度[くらい|ぐらい][まで][ある|あります|あるの|になる|(上|下)がる][<is_it>][<tell>]"
    - "<somewhere>風[が|は](強い|強くなる|強くなります|ある|あります)<likely>"
    - "<somewhere>[(子供|子ども)[たち][に|は]]<gear>[は|が|を|って](<needed>|いりそう|なくて[も](大丈夫|平気|いい)|持たせた(方|ほう)がいい)<likely>"
    - "[<when>](洗濯[物]|布団)[は|を|が][外に](干せ(る|ます|そう)|干して[も](いい|大丈夫)|乾(く|きます))<likely>"
    - "<anywhere><sun>[の(時間|時刻)][は|って][何時[頃|ごろ]|いつ][<is_it>][<tell>]"
    - "[<when>]何時(に|頃|ごろ)(暗くなる|明るくなる|日が(沈む|暮れる|昇る))<likely>"
  next_rain:
    - "[次[は|に]](いつ(雨|雪)[が]<falls>|(雨|雪)[が降るの]はいつ)<likely>"
  we_live_in:
    - "[(私|わたし|僕)[たち|達]は|うちは]{name:place}に(住んで[い](る|ます)|引っ越し(た|ました|てきた))[の|んだ|んです]"
    - "(天気の(場所|地域)|現在地)(を|は){name:place}に[設定|変更](<do>|変えて)"
  another_try:
    - "[ここは]{name:place}[です|だよ]"
  forget_home:
    - "(住んで[い]る(場所|ところ)|天気の場所)[を|は](忘れて|消して)"

answers:
  our_place:
    - "[ここは|うちは]{name:place}[です|だよ|にいます|にいる|に住んで[い](る|ます)]"

# What a request asks about, as regular expressions. "general" asks for the whole forecast.
topics:
  general: '(雨|雪).*(確率|可能性|いつ)|いつ.*(雨|雪)'
  rain: '雨(?!靴|合羽|具)|あめ'
  snow: '雪'
  umbrella: '傘|かさ|長靴|レインコート|雨(靴|合羽|具)'
  washing: '洗濯|布団'
  coat: '(?<!レイン)コート|上着|ジャケット|セーター|手袋|マフラー'
  temperature: '気温|何度|暑|寒|暖か|涼し'
  wind: '(?<!台)風(?!呂)'
  humidity: '湿度|湿気'
  uv: '紫外線|日焼け'
  sunrise: '日の出|夜明け|明るく|昇る'
  sunset: '日の入|日没|暗く|沈む|暮れる'
at_present: '(降|ふ)\s*っ\s*て\s*い?\s*(る|ます)'

# A place that matches this is a time or a room, or needs the conversation to make sense.
not_a_place: '\d|^(?!さいたま|つくば|いわき|ひたちなか).*[ぁ-ん]|[日週月年朝昼夜晩時室]$|週|何|周辺|午前|午後|夕方|[春夏秋冬]$|部屋|家|私|僕|各|最近|地域|田舎|都会|マンション|アパート|リビング|キッチン|クリスマス'
