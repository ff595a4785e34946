lists:
  near: {1: 明日, -1: 昨日, 2: "明後日|あさって", 3: しあさって, -2: "一昨日|おととい"}
  holiday:  # month-day; with a weekday, the first such from that date
    1-1: "[お]正月|元日|元旦|新年"
    1-8-monday: 成人の日
    2-11: "建国記念[の]日"
    2-14: "バレンタイン[デー]"
    2-23: 天皇誕生日
    3-3: "(ひな|雛)(祭[り]|まつり)"
    3-14: ホワイトデー
    4-1: エイプリルフール
    4-29: 昭和の日
    5-3: 憲法記念日
    5-4: みどりの日
    5-5: "(こども|子供|子ども)の日"
    5-8-sunday: 母の日
    6-15-sunday: 父の日
    7-7: "七夕|たなばた"
    7-15-monday: 海の日
    8-11: 山の日
    9-15-monday: 敬老の日
    10-8-monday: スポーツの日
    10-31: "ハロウィ[ー]ン"
    11-3: 文化の日
    11-15: 七五三
    11-23: 勤労感謝の日
    12-24: "クリスマスイ(ブ|ヴ)"
    12-25: クリスマス
    12-31: "大晦日|大みそか|おおみそか|年末"
  year_end: {12-31: 今年}
  weekend: {saturday: 週末}
  step: {day: 日, week: 週間, month: "(か|ヶ|カ)月", year: 年}
  way: {1: "後|ご|先", -1: 前}
  years_ahead: {0: 今年, 1: 来年, -1: "去年|昨年"}
  months_ahead: {0: 今月, 1: 来月, -1: 先月}
  weeks_ahead: {2: 再来週, -1: 先週}
  was: {"yes": "だった[の|っけ]|でした"}

rules:
  year: "[西暦]{1000..2999:year}年|{years_ahead}"
  named: "[(<year>)[の]]({1..12:month}月[の]{1..31:day}日|{holiday})|[{months_ahead}[の]]{1..31:day}日|[{next}|({next_week:next}|{weeks_ahead})[の]]{weekday}曜[日]"
  day: "{near:days_ahead}|<named>|[今日から|今から]{0..1000000:steps}{step}{way}"
  asked: "[{was:past}|ですか|だ|だっけ|なの|でしょう|になります|になる][<tell>]"
  how_many: "[あと|後|残り](何日|どれ(くらい|ぐらい)|どの(くらい|ぐらい)|(何回|いくつ)(寝|ね)る(と|の))[ある|あります]"

intents:
  tell_other_day:
    - "<day>[は|って]([何月]何日[[の]何曜[日]]|何曜[日])<asked>"
    - "<day>の(日付|曜日)[は|って][何|いつ]<asked>"
    - "[(<year>)[の]]{holiday}[は|って]いつ<asked>"
    - "<day>(は|って){weekday:supposed}曜[日](ですか|だっけ|かな)"
  days_until:
    - "(<named>|{weekend:weekday})まで[は]<how_many>[<is_it>][<tell>]"
    - "[あと]何日で(<named>)[<is_it>]|{year_end:holiday}[は|も](あと|残り)何日[<is_it>]"
  tell_era:
    - "[(<year>|今)[は|って]](令和|和暦|元号)[で|だと|は]何[年][<is_it>][<tell>]"
  what_about_day:
    - "<day>[まで](は|だと|なら|だったら)[どう]"

answers:
  which_day:
    - "<day>[です]"

eras: {1868: 明治, 1912: 大正, 1926: 昭和, 1989: 平成, 2019: 令和}  # by their first year
