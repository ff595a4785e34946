# Explained in en/periods.yaml.
periods:
  lists:
    span: {day: 日, week: "週[間]", month: "(ヶ|か|ヵ|ケ|箇)月", year: 年}
    near_day:
      {3: "一昨々日|さきおととい", 2: "一昨日|おととい|おとつい", 1: 昨日, 0: "今日|本日", -1: 明日, -2: "明後日|あさって"}
    near_week: {2: 先々週, 1: "先週|せんしゅう", 0: 今週, -1: 来週}
    near_month: {2: 先々月, 1: 先月, 0: 今月, -1: 来月}
    near_year: {2: "一昨年|おととし", 1: "去年|昨年", 0: 今年, -1: 来年}
    era: {1925: 昭和, 1988: 平成, 2018: 令和}
    first_year: {1: 元}
    hours: {0-12: 朝, 17-29: "夜|晩"}
  rules:
    digit: "{0..9:digit}"
    year: "({1900..2099:year}|{1..2:digit}<digit><digit><digit>|{era:year}({1..64:year}|{first_year:year}))年"
    month: "{1..12:month}月"
    day: "{1..31:day}日"
    weekday: "{weekday}曜[日]"

  phrases:
    "<year>[の]<month>[の]{1..31:day}[日]": {}
    "<year>[[の]<month>]": {}
    "{near_year:back}[[の]<month>[<day>]]": {unit: year}
    "<month>[の]<day>[から{1..31:last}日]": {unit: year}
    "(ここ|この|過去|最近){1..999:many}{span:unit}[間]": {}
    "{1..999:many}{span:unit}前": {ago: 1}
    "<month>": {unit: year, unless: 曜}
    "{near_month:back}[[の]<day>]": {unit: month}
    "{near_week:back}[の][週]末": {unit: week, weekday: saturday, days: 2}
    "{near_week:back}[[の]<weekday>]": {unit: week}
    "(この前|この間|前)の<weekday>": {unit: week, before: 1}
    "<weekday>": {unit: week}
    "週末": {unit: week, weekday: saturday, days: 2}
    "{near_day:back}": {unless: だい|りゅう|み}
    "昨(夜|晩)|(ゆう|夕)べ": {back: 1, hours: 17-29}
    "今{hours}": {back: 0}
    "けさ": {back: 0, hours: 0-12, after: ^}
    "最近|さいきん|この前|この間|こないだ|先日|数日前|ここ数日": {many: 1, unit: week}
    "<day>": {unit: month, after: '(?<![毎の])', unless: '(?![にのは]|まで|から)'}

  respelt: {'(?<=[^ -~]) | (?=[^ -~])': '', '(?<=日)[〜~]': から, '(?<=\d{4})年(?=\d\d?/)': /}
  telltale: '[日週月年曜昨今前間]|おと[とつ]|きのう|きょう|あした|あさって|せんしゅう|[う夕]べ|けさ|最近|さいきん|こないだ|このまえ'
  # Templates hear kana as kanji, but here キョウコ is a name, and 夜に月 is not February.
  never: '(?![カケ]月)[ァ-ヴ]|あす|よう|いま|居間|(?:[にごくよんちな]|ゅう)(?=[月日年週ヶ]|か月)'
  no_phrase: '.*[。!?].*'
  parts: {'\x00の?(?:朝|午前)': 0-12, '\x00の?(?:お?昼|午後)': 11-18, '\x00の?(?:夜|晩|夕方)': 17-29}
  through: '\x00(?:から|〜|~|-)$'
  since: '\x00(?:から|以降|以来)'
