# Phrases for days and periods. Dates in digits alone, such as 7/3, need none.
periods:
  lists:
    span: {day: "day[s]", week: "week[s]", month: "month[s]", year: "year[s]"}
    long_span: {week: week, month: month, year: year}
    back: {1: last, 0: this, -1: next}
    near_day: {2: "day before yesterday|night before last", 1: yesterday, 0: today, -1: tomorrow, -2: day after tomorrow}
    short_month: {1: jan, 2: feb, 3: mar, 4: apr, 6: jun, 7: jul, 8: aug, 9: "sep[t]", 10: oct, 11: nov, 12: dec}
    hours: {0-12: morning, 12-18: afternoon, 17-29: "evening|night"}
    dark: {17-29: "evening|night"}
  rules:
    year: "{1900..2099:year}|{19..20:century} ({10..99:year}|(oh|o|zero) {1..9:year})"
    month: "{month}|{short_month:month}"
    day: "{ordinal:day}|{1..31:day} [st|nd|rd|th]"
    last_day: "{ordinal:last}|{1..31:last} [st|nd|rd|th]"
    date: "<month> [the] <day>|<day> [of] <month>"
    days: "<month> <day> (to|through|until) [the] <last_day>"
    many: "{1..999:many}|{count:many}"

  # Tried in this order. Each template has the values of the fields that its slots do not fill:
  #   unit          day (if not given), week, month or year
  #   back          how many units before the present one; without it, the latest that has begun
  #   many          that many units up to today or, with `ago`, that many back
  #   year          the sum of all that fill it, and of a `century` or four of `digit`
  #   month, day, weekday, days (how many from that weekday); before: 1 rules out today
  #   last          the day of the same month that it runs to
  #   hours         from and until which hour of the day
  #   after, unless regular expressions for what must come before it, and must not come next
  phrases:
    "<date> [of] {back} year": {unit: year}
    "<days> [[of|in] <year>]": {unit: year, unless: ' of| [ap]\.?m|:'}
    "<date> [of|in] <year>": {}
    "<month> [of] <year>": {}
    "<date>": {unit: year}
    "<month> [of] {back} year": {unit: year}
    "last <month>": {unit: year, before: 31}
    "<month>": {unit: year, after: '\b(?:in|of|during|through|between|since|until|early|from|this|late) |\x00 (?:to|and) '}
    "<year>": {after: '\b(?:in|during|since) '}
    "{span:unit} before last": {back: 2}
    "(last|past) {1..999:many} {span:unit}": {}
    "(past|the last) {span:unit}": {many: 1, unless: ' of'}
    "<many> {span:unit} (ago|back)": {ago: 1}
    "recently|lately|the other day|(a few|several) days ago|(last|past) few days": {many: 1, unit: week}
    "{weekday} [of] {back} week|{back} week [on] {weekday}": {unit: week}
    "next {weekday}": {unit: week, back: -1}
    "last {weekday}": {unit: week, before: 1}
    "last weekend": {unit: week, back: 1, weekday: saturday, days: 2}
    "(the|this) weekend": {unit: week, weekday: saturday, days: 2}
    "{back} {long_span:unit}": {unless: ' of'}
    "{weekday}": {unit: week}
    "{near_day:back}": {}
    "last {dark:hours}": {back: 1}
    "this {hours}[s]|to{dark:hours}": {back: 0}
    "on the ({ordinal:day}|{1..31:day} (st|nd|rd|th))": {unit: month, unless: ' \w'}

  # The rest are regular expressions. Changed before any phrase is looked for:
  respelt: {'(?<=[a-z] )(\d\d?(?:st|nd|rd|th)?) ?[-–] ?(\d\d?)(?![\d/.-])': '\1 to \2'}
  # Every phrase has one of these.
  telltale: '(?:day|week|weekend|month|year|night|morning|afternoon|evening|tomorrow|\bthousand|\brecently|\blately)s?\b|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\b|\b(?:in|during|since) (?:19|20|nineteen|twenty)|\bon the (?:\d|[\w -]{,12}(?:st|nd|rd|th)\b)'
  # What is never a part of a phrase, and what is no phrase though a template fits it.
  never: '\b\d\d?/\d\d?(?= (?:of|an?|cups?|inch|t\w+spoons?)\b)|may(?= (?:be|have|not)\b)'
  no_phrase: '.*(?:[!?;]|\w{5}\.) .*|(?:may|march) [a-z]+(?<!st|nd|rd|th)|[a-z]+(?<!st|nd|rd|th) (?:may|march)|\d\d \d\d'
  # A part of a day, said apart from the day.
  parts: {'\bmorning': 0-12, '\bafternoon': 12-18, '\b(?:evening|night)': 17-29}
  # \x00 is a character of a phrase that has been read.
  through: '(?:between (?:the )?\x00+ and|\x00 ?(?:to|until|till|through|-|–)) ?(?:the )?$'
  since: '\bsince (?:the )?\x00'
