# The fields are explained in en/periods.yaml.
whole_word: '(?<![\d/])PHRASE(?![\d/])'
respelt: {'(?<=[^ -~]) | (?=[^ -~])': ''}
years:
  - '{century}{tens}?{ones}?(?=年)'
  - '{hundreds}{decade}{ones}(?=年)'
  - '{era}(?:{digits}|{tens}?{ones}?)(?=年)'
phrases:
  '{year}(?:[-/.]|年の?){month:number}(?:[-/.]|月の?){day:number}日?': {}
  '{one:digits}[-/.]{other:digits}[-/.]{year}': {}
  '{one:digits}/{other:digits}': {unit: year}
  '{year}年の?(?:{month:number}月)?': {}
  '{back:years}の?(?:{month:number}月(?:{day:number}日)?)?': {unit: year}
  '{month:number}月の?{day:number}日(?:から|〜|~){last:number}日': {unit: year}
  '{month:number}月の?{day:number}日': {unit: year}
  '(?:ここ|この|過去|最近){count:number}{unit}間?': {}
  '{back:number}{unit}(?:前|まえ)': {}
  '{month:number}月(?!曜)': {unit: year}
  '{back:months}の?(?:{day:number}日)?': {unit: month}
  '{back:weeks}の?(?:週?末)': {unit: week, weekday: 5, days: 2}
  '{back:weeks}の?(?:{weekday}曜日?)?': {unit: week}
  '(?:この前|この間|前)の{weekday}曜日?': {unit: week, before: 1}
  '{weekday}曜日?': {unit: week}
  '週末': {unit: week, weekday: 5, days: 2}
  '{back:days}(?!だい|りゅう|み)': {}
  '昨(?=[夜晩])|(?:ゆう|夕)(?=べ)': {back: 1}
  '今(?=[朝夜晩])|^け(?=さ)': {back: 0}
  '最近|さいきん|この前|この間|こないだ|先日|数日前|ここ数日': {count: 1, unit: week}
  '(?<![毎の]){day:number}日(?=[にのは]|まで|から)': {unit: month}
words:
  unit: {day: 日, week: 週間|週, month: ヶ月|か月|カ月|ヵ月|ケ月|箇月, year: 年}
  days:
    {3: 一昨々日|さきおととい, 2: 一昨日|おととい|おとつい, 1: 昨日|きのう, 0: 今日|本日|きょう,
     -1: 明日|あした, -2: 明後日|あさって}
  weeks: {2: 先々週, 1: 先週|せんしゅう, 0: 今週, -1: 来週}
  months: {2: 先々月, 1: 先月, 0: 今月, -1: 来月}
  years: {2: 一昨年|おととし, 1: 去年|昨年, 0: 今年, -1: 来年}
  weekday: {0: 月, 1: 火, 2: 水, 3: 木, 4: 金, 5: 土, 6: 日}
  century: {1900: 千九百|一千九百, 2000: 二千}
  hundreds: {1900: 一九, 2000: 二〇|二零}
  era: {1925: 昭和, 1988: 平成, 2018: 令和}
  tens: {10: 十, 20: 二十, 30: 三十, 40: 四十, 50: 五十, 60: 六十, 70: 七十, 80: 八十, 90: 九十}
  decade: {0: 〇|零, 10: 一, 20: 二, 30: 三, 40: 四, 50: 五, 60: 六, 70: 七, 80: 八, 90: 九}
  ones: {0: 〇|零, 1: 一|元, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九}
  number:
    {1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十, 11: 十一, 12: 十二, 13: 十三, 14: 十四,
     15: 十五, 16: 十六, 17: 十七, 18: 十八, 19: 十九, 20: 二十, 21: 二十一, 22: 二十二, 23: 二十三, 24: 二十四, 25: 二十五,
     26: 二十六, 27: 二十七, 28: 二十八, 29: 二十九, 30: 三十, 31: 三十一}
parts:
  '\x00の?(?:朝|午前)|\x00さ': [0, 12]
  '\x00の?(?:お?昼|午後)': [11, 18]
  '\x00の?(?:夜|晩|夕方)|\x00べ': [17, 29]
through: '\x00(?:から|〜|~|-)$'
since: '\x00(?:から|以降|以来)'
