date: "{year}年{month}{day}日"
date_without_year: "{month}{day}日"
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日, 日曜日]
near_days: {-1: 昨日, 0: 今日, 1: 明日, 2: あさって}
on_day: "{day}"
time: "{hour}時{minute}分"
time_on_the_hour: "{hour}時"
halves_of_the_day: [午前, 午後]
units:
  day: ["{}日", "{}日"]
  hour: ["{}時間", "{}時間"]
  minute: ["{}分", "{}分"]
  second: ["{}秒", "{}秒"]
space: ""
comma: 、
and: と
or: 、それとも
