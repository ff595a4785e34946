# Times of day, days and repeats, for the sentences about timers, alarms and reminders.
# robot/kit/moments.py reads the slots.
lists:
  half:
    am: "午前[中]|[早]朝|AM"
    midday: "[お](昼|ひる)"
    pm: "午後|夕方|ゆうがた|PM"
    night: "夜[中]|深夜|晩|ばん"
  this_half: {am: "今朝|けさ", night: "今夜|こんや|今晩"}
  named_time: {"12:00": "正午|しょうご"}
  part_of_hour: {30: 半}
  days_ahead: {0: "今日|本日", 1: 明日, 2: "明後日|あさって"}
  weekday: {monday: "月|げつ", tuesday: "火|か", wednesday: "水|すい", thursday: "木|もく", friday: "金|きん", saturday: "土|ど", sunday: "日|にち"}
  next: {day: "次の|今度の", coming: "今週[の]"}
  next_week: {week: "来週|らいしゅう"}
  every: {daily: "毎|まい"}
  repeat:
    daily: 毎日
    weekdays: "平日|月曜[日]から金曜[日][まで]"
    weekends: "[毎週]土日|毎週末"

rules:
  minutes: "{part_of_hour:minute}|{number:minute}分|{1..30:minutes_to}分前"
  clock:
    - "[{half}[の]][{half}](({25..29:late_hour}|{number:hour})時[<minutes>]|{clock_digits:clock}[分])[ちょうど|頃|ごろ]"
    - "{named_time}"
  more_days: "[と]{weekday:repeat}曜[日]"
  in_short: "[と]{weekday:repeat}"  # 月水金. Kept apart, or the 日 of 金曜日 would be a Sunday
  repeating:
    - "{repeat}[は|の][{every}(日|{half})]|{every:repeat}{half}"
    - "毎週[の]<more_days>[<more_days>][<more_days>][<more_days>][<more_days>][<more_days>]"
    - "毎週[の]<in_short><in_short>[<in_short>][<in_short>][<in_short>][<in_short>][曜[日]]"
  one_day:
    - "{days_ahead}|{1..366:days_ahead}日後|[{1..12:month}月[の]]{1..31:day}日"
    - "[{next}|{next_week:next}[の]]{weekday}曜[日]"
  days: "(<one_day>|<repeating>)[[の]{half}]|{this_half}"
  moment: "[<days>[の|は|に]]<clock>|<days>|{half}"
  later: "[今から|あと][<roughly>]{duration}[くらい|ぐらい|ほど](後[に]|ごに|あと[に]|で|(経|た|立)ったら|したら)"
