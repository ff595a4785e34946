examples: [今何時？, クリスマスまであと何日？, ロンドンは今何時？]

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
  what_about_place:
    - "[じゃあ|では|違う]({name:place}|ここ|こっち)(は|だと|では)[どう]"

answers:
  which_city:
    - "{name:place}[です|で]"
