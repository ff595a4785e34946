replies:
  now: "今は{sky}で、{temperature}度です。"
  day: "{day}は{sky}、最高{high}度、最低{low}度の予報です。"
  rain: "降水確率は{percent}パーセントです。"
  snow: "雪の確率は{percent}パーセントです。"
  range: "{when}は、最高{high}度、最低{low}度の予報です。"
  steady: "{when}は、{high}度の予報です。"
  sky: "天気は{sky}でしょう。"
  rainy_days: "{days}は雨になりそうです。"
  snowy_days: "{days}は雪になりそうです。"
  dry: "雨や雪の予報はありません。"
  at_place: "{place}の天気です。{forecast}"
  below_zero: "マイナス{value}"

  days: "{first}から{last}まで"
  at_hour: "{day}の{time}"
  morning: "{day}の朝"
  afternoon: "{day}の午後"
  evening: "{day}の夕方"
  night: "{day}の夜"
  this_now: 今
  this_morning: 今朝
  this_afternoon: 今日の午後
  this_evening: 今日の夕方
  this_night: 今夜

  heading: "{place}の天気です。"
  "yes": はい。
  "no": いいえ。
  rain_wet: "はい、{when}は雨になりそうです。"
  rain_dry: "いいえ、{when}は降らない見込みです。"
  rain_other: "雨ではなく、{when}は雪になりそうです。"
  snow_wet: "はい、{when}は雪になりそうです。"
  snow_dry: "いいえ、{when}は雪の予報はありません。"
  snow_other: "雪ではなく、{when}は雨になりそうです。"
  umbrella_wet: "はい、{when}は傘を持っていきましょう。"
  umbrella_dry: "いいえ、{when}は傘はいらないでしょう。"
  washing_wet: "{when}は降りそうなので、部屋干しがいいでしょう。"
  washing_dry: "はい、{when}は外に干せそうです。"
  maybe_rain: "{when}は雨が降るかもしれません。"
  coat: はい、コートを着ていきましょう。
  raincoat: はい、レインコートがあると安心です。
  jacket: 薄手の上着があればよさそうです。
  no_coat: いいえ、上着はいらないでしょう。
  calm: "{when}の風は弱く、最大で{speed}です。"
  breezy: "{when}は風がやや強く、最大で{speed}です。"
  windy: "{when}は風が強く、最大で{speed}です。"
  speed_celsius: "風速{ms}メートル"
  speed_fahrenheit: "時速{mph}マイル"
  humidity: "{when}の湿度は{value}パーセントくらいです。"
  uv: "{when}の紫外線指数は{value}です。日焼け止めを塗りましょう。"
  low_uv: "{when}の紫外線指数は{value}で、弱めです。"
  sunrise: "{when}の日の出は{time}です。"
  sunset: "{when}の日の入りは{time}です。"
  not_forecast: それは予報に出ていません。

  where_are_we: まず、ここがどこか教えてください。何という町ですか？
  name_a_place: 「大阪の天気」のように、場所を教えてください。
  home: "これからは{place}の天気をお伝えします。"
  no_home: 天気の場所の登録を消しました。
  replace_home: "今は{place}の天気をお伝えしています。変更しますか？"
  home_in_settings: "設定で場所が{place}になっています。変えるには、設定の天気の場所を書き換えてください。"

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
