date: "{year}年{month}{day}日"
date_without_year: "{month}{day}日"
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
