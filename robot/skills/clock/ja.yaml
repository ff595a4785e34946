lists:
  days_ahead: {1: 明日, -1: 昨日, 2: "明後日|あさって", -2: "一昨日|おととい"}

rules:
  now: "(今[現在]|現在|ただ今|只今|今日|本日|ここ|現時点)[の|は|が|って|では]"
  there: "{name:place}[の|は|では|で|って|だと]"
  when_where: "[<now>][<now>|<there>[<now>]]"
  asked: "[は|って|を][何|いつ][<is_it>][<tell>]"
  time: "[正確な|正しい|現地[の]][お](時間|時刻)"
  yes_or_no: "ですか|だっけ|でしたっけ|かな|ですよね|だよね"
  date: "[正確な](日付|年月日|月[と]日)"

intents:
  tell_time:
    - "<when_where>[<time>は][今|もう]何時[何分][頃|ごろ][<is_it>][今][<tell>]"
    - "時計[を]見せて"
    - "<when_where><time><asked>"
  tell_date:
    - "<when_where>[<date>は][何年][何月[の]](何日[[の|で]何曜[日]]|何曜[日][の|で]何日)[<is_it>][今日][<tell>]"
    - "<when_where>[曜日と]<date>[と曜日]<asked>|(今日|本日)の日<asked>"
    - "今日[は|って][{1..12:month}月]{1..31:day}日<yes_or_no>"
  tell_date_and_time:
    - "<when_where>(日時|<date>と<time>|<time>と<date>)<asked>"
    - "<when_where>[何月]何日[の|で]何時[何分][<is_it>][<tell>]"
  tell_weekday:
    - "<when_where>[曜日は|週の](何[の]|どの)曜[日][<is_it>][今日][<tell>]"
    - "<when_where>曜日<asked>"
    - "今日[は|って]{weekday}曜[日]<yes_or_no>"
  tell_month:
    - "[<now>|今月は]何月[<is_it>][<tell>]"
  tell_year:
    - "(<now>|今年は)[西暦]何年[<is_it>][<tell>]"
  tell_other_day:
    - "{days_ahead}[は|って]([何月]何日|何曜[日])[<is_it>][<tell>]"
    - "{days_ahead}の(<date>|曜日)<asked>"

answers:
  which_city:
    - "{name:place}[です|で]"

replies:
  time: 今は{time}です。
  date: 今日は{date}、{weekday}です。
  date_and_time: 今は{date}、{weekday}の{time}です。
  weekday: 今日は{weekday}です。
  month: 今は{month}です。
  year: 今年は{year}年です。
  future_day: "{date}、{weekday}です。"
  past_day: "{date}、{weekday}でした。"
  time_there: "{place}は今、{time}です。"
  date_and_time_there: "{place}は今、{date}、{weekday}の{time}です。"
  which_city: "{place}には複数の時間帯があります。どの都市ですか？"
  unknown_zone: "{name}というタイムゾーンはわかりません。"
