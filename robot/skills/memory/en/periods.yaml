# Phrases for days and periods. Each is a regular expression, tried in this order, in which
# {field} or {field:list} takes one of a list of words below. Its values fill in the other fields:
#   unit          day (if not given), week, month or year
#   back, ahead   how many units from the present one; with neither, the latest that has begun
#   count         that many units, up to today
#   year, month, day, weekday, days (how many from that weekday); before: 1 rules out today
#   last          the day of the same month that it runs to
#   one, other    a day and a month, in the order of the setting `day_first`
whole_word: '(?<![\w/])PHRASE(?:(?![\w/])|(?=night))'
respelt: {'(?<=ty)-(?=[a-z])': ' '}  # before any phrase is looked for
# Years in words, which are then put in digits. Each is the sum of its fields.
years:
  - '{thousands}(?:(?: and)? (?:{tens}(?: {ones})?|{teens}|{alone:ones}))?'
  - '{century}[ -](?:{tens}(?: {ones})?|{teens}|(?:oh|o|zero)[ -]{alone:ones})(?! (?:twenty|\w+teen)\b)'
phrases:
  '{year}[-/.]{month:digits}[-/.]{day:digits}': {}
  '{one:digits}[-/.]{other:digits}[-/.]{year}': {}
  '{one:digits}/{other:digits}/{year:digits}': {}
  '{one:digits}/{other:digits}(?! (?:of|an?|cups?|inch|t\w+spoons?)\b)': {unit: year}
  '{month} (?:the )?{day:ordinal}(?:st|nd|rd|th)?,? (?:of )?{back} year': {unit: year}
  '{day:ordinal}(?:st|nd|rd|th)? (?:of )?{month},? (?:of )?{back} year': {unit: year}
  '{month} {day:ordinal}(?:st|nd|rd|th)? ?(?:to|through|until|-|–) ?(?:the )?{last:ordinal}(?:st|nd|rd|th)?(?:,? (?:of |in )?{year})?(?! of| [ap]\.?m)(?!:)':
    {unit: year}
  '{month}\.? (?:the )?{day:ordinal}(?:st|nd|rd|th)?(?:,? ?(?:of |in )?{year})?': {unit: year}
  '{day:ordinal}(?:st|nd|rd|th)? (?:of )?{month}(?:,? (?:of |in )?{year}|(?!(?<=may) (?:be|have|not)\b))': {unit: year}
  '{month},? (?:of )?{year}': {}
  '{month},? (?:of )?{back} year': {unit: year}
  'last {month}': {unit: year, before: 31}
  '(?:(?<=\bin )|(?<=\bof )|(?<=uring |rough |tween )|(?<=since |until |early )|(?<=from |this |late )){month}': {unit: year}
  '(?:(?<=\x00 to )|(?<=\x00 and )){month}': {unit: year}
  '(?:(?<=\bin )|(?<=uring |since )){year}': {}
  'day before yesterday|night before last': {back: 2}
  'day after tomorrow': {ahead: 2}
  '{unit} before last': {back: 2}
  '(?:last|past) {count:number} {unit}s': {}
  '(?:past|the last) {unit}(?! of)': {count: 1}
  '{back:number} {unit}s? (?:ago|back)': {}
  'recently|lately|the other day|(?:a few|several) days ago|(?:last|past) few days':
    {count: 1, unit: week}
  '{weekday},? (?:of )?{back} week': {unit: week}
  '{back} week,? (?:on )?{weekday}': {unit: week}
  'next {weekday}': {unit: week, ahead: 1}
  'last {weekday}': {unit: week, before: 1}
  'last weekend': {unit: week, back: 1, weekday: 5, days: 2}
  '(?:the|this) weekend': {unit: week, weekday: 5, days: 2}
  '{back} (?P<unit>week|month|year)(?! of)': {}
  '{weekday}': {unit: week}
  'yesterday|last(?= (?:night|evening))': {back: 1}
  'today|this(?= (?:morning|afternoon|evening))|to(?=night)': {back: 0}
  'tomorrow': {ahead: 1}
  'on the {day:ordinal}(?:st|nd|rd|th|(?<!\d))(?! \w)': {unit: month}
words:
  unit: {day: day, week: week, month: month, year: year}
  back: {1: last, 0: this, -1: next}
  weekday: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
  month:
    {1: january|jan, 2: february|feb, 3: march|mar, 4: april|apr, 5: may, 6: june|jun, 7: july|jul,
     8: august|aug, 9: september|sept|sep, 10: october|oct, 11: november|nov, 12: december|dec}
  thousands: {2000: two thousand}
  century: {1900: nineteen, 2000: twenty}
  tens: {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  teens:
    {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
     17: seventeen, 18: eighteen, 19: nineteen}
  ones: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  number:
    {1: a|one, 2: two|a couple of, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight,
     9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen,
     16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 21: twenty one,
     22: twenty two, 23: twenty three, 24: twenty four, 25: twenty five, 26: twenty six,
     27: twenty seven, 28: twenty eight, 29: twenty nine, 30: thirty}
  ordinal:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth,
     9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth,
     15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth,
     21: twenty first, 22: twenty second, 23: twenty third, 24: twenty fourth, 25: twenty fifth,
     26: twenty sixth, 27: twenty seventh, 28: twenty eighth, 29: twenty ninth, 30: thirtieth,
     31: thirty first}
# Parts of a day: from and until which hour.
parts:
  '\bmorning': [0, 12]
  '\bafternoon': [12, 18]
  '\b(?:evening|night)': [17, 29]
# In these two, \x00 is a character of a phrase above.
through: '(?:between (?:the )?\x00+ and|\x00 ?(?:to|until|till|through|-|–)) ?(?:the )?$'
since: '\bsince (?:the )?\x00'
