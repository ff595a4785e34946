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
  days_ahead: {0: "今日|本日", 1: 明日, 2: "明後日|あさって", 3: "しあさって|明々後日|明明後日", 4: "やのあさって|やなあさって|弥の明後日"}
  weekday: {monday: "月|げつ", tuesday: "火|か", wednesday: "水|すい", thursday: "木|もく", friday: "金|きん", saturday: "土|ど", sunday: "日|にち"}
  short_day: {monday: 月, tuesday: 火, wednesday: 水, thursday: 木, friday: 金, saturday: 土, sunday: 日}
  months_on: {1: "来月|らいげつ", 2: "再来月|さらいげつ"}
  next: {day: "次の|今度の", coming: "今週[の]"}
  next_week: {week: "来週|らいしゅう", week_after: "再来週|さ来週|さらいしゅう"}
  weeks_ahead: {7: "(1|一)週間後", 14: "(2|二)週間後", 21: "(3|三)週間後", 28: "(4|四)週間後"}
  named_day: {1-1: "元日|元旦", 12-24: クリスマスイブ, 12-31: "大晦日|大みそか", month_end: "[今]月末", week_start: "週明け[[の]月曜[日]]"}
  cycle: {minute: 分, hour: 時間, day: 日, week: "週[間]", month: "(か|ヶ|箇)月", year: 年}
  short_cycle: {minute: 分, hour: 時間}
  long_cycle: {day: 日, week: "週[間]", month: "(か|ヶ)月"}
  each_cycle: {hour: "毎時[間]", week: 毎週, month: "毎月|まいつき", year: "毎年|まいとし"}
  alternate: {2: 隔}
  calendar_unit: {day: 日, week: 週, month: 月}
  one_apart: {2: "1|一"}  # 1日おき is every second day, though 1時間おき is every hour
  in_months: {month: "-"}  # a dash takes no words: those around it imply it
  last_day: {-1: "[月]末[日]|最終日|最後の日"}
  last_week: {-1: "最終|最後の"}
  week_part: {weekdays: 平日, weekends: "土日|週末"}
  oops: {"yes": "[あ](いや|違う|ちがう|やっぱ[り]|ごめん|間違えた)[やっぱ[り]]|じゃなく[て]|ではなく[て]"}
  also: {"yes": "と|それと|それから"}
  every: {daily: "毎|まい"}
  repeat:
    daily: 毎日
    weekdays: "平日|月曜[日]から金曜[日][まで]"
    weekends: "[毎週]土日|毎週末"

rules:
  minutes: "{part_of_hour:minute}|{number:minute}分|[{part_of_hour:minute}][の]{1..30:minutes_to}分前"
  clock:
    - "[{half}[の]][{half}](({25..29:late_hour}|{number:hour})時[<minutes>]|{clock_digits:clock}[分])[ちょうど|頃|ごろ]"
    - "{named_time}"
  more_days: "[と]{weekday:repeat}曜[日]"
  in_short: "[と]{weekday:repeat}"  # 月水金. Kept apart, or the 日 of 金曜日 would be a Sunday
  initial: "[と]{short_day:repeat}"
  repeating:
    - "{repeat}[は|の][{every}(日|{half})]|{every:repeat}{half}"
    - "毎週[の]<more_days>[<more_days>][<more_days>][<more_days>][<more_days>][<more_days>]"
    - "毎週[の]<in_short><in_short>[<in_short>][<in_short>][<in_short>][<in_short>][曜[日]]"
  one_day:
    - "{weeks_ahead:days_ahead}|{named_day}"
    - "{days_ahead}|{1..366:days_ahead}日後|[{1..12:month}月[の]]{1..31:day}日"
    - "[{next}|{next_week:next}[の]]{weekday}曜[日]"
  nth_weekday: "(第{1..5:nth}[[と][第]{1..5:nth}]|{last_week:nth})[の]{weekday:repeat}曜[日]"
  nths: "({1..31:nth}日[と{1..31:nth}日]|{last_day:nth}|<nth_weekday>)"
  cycle:
    - "{1..999:cycle_count}({cycle}(ごと|毎|に(一回|一度))|{short_cycle:cycle}(おき|置き))"
    - "{one_apart:cycle_count}{long_cycle:cycle}(おき|置き)|{alternate:cycle_count}{calendar_unit:cycle}|{each_cycle:cycle}"
  cycle_days:
    - "{in_months:cycle}(毎月[の]<nths>|<nth_weekday>)"
    - "<cycle>[[の|で|に](<more_days>[<more_days>]|<one_day>)]"
  left_out: "({weekday:but}曜[日]|{week_part:but})"
  except: "<left_out>[[と]<left_out>](以外|を除(く|いて|き))[は|の]"
  days: "(<one_day>|<repeating>)[[の]{half}]|{this_half}"
  # Those on which something can ring, as against those that can be asked about.
  ringing_days:
    - "<days>[[の]<except>]|<except>[<repeating>]"
    - "{months_on}[の]{1..31:day}日[[の]{half}]"
    - "<cycle_days>[[の]{half}]|<repeating>[の|は]<cycle>"
  moment:
    - "[<ringing_days>[の|は|に|で]]<clock>|<ringing_days>|{half}"
    # Only before a time, since 水木 and 土木 are words too.
    - "{short_day:repeat}<initial>[<initial>][<initial>][<initial>][<initial>][の|は|に]<clock>"
    - "[<days>[の]]<clock>(から<cycle>|に(<except>|<cycle_days>))"
  later: "[今から|あと][<roughly>]{duration}[くらい|ぐらい|ほど](後[に]|ごに|あと[に]|で|(経|た|立)ったら|したら)"

# The dash of 月〜金, which templates cannot see.
dash_between_days: '[月火水木金土日](?:曜日?)? ?[-–〜~～－] ?(?=[月火水木金土日])'
