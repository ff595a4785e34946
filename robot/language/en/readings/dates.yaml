shapes:
  day: '0?[1-9]|[12]\d|3[01]'
  late_day: '1[3-9]|2\d|3[01]'
  month_number: '0?[1-9]|1[0-2]'
  year: '1\d{3}|20\d\d'
  half: '(?i:[ap]\.?m\b)'
  on: '(?i:\b(?:on|due|until|till|since|dated|(?:birthday|anniversary|date|deadline|meeting|appointment|party|wedding|exam|flight) (?:is|was)|<weekday>,?) )'
  at_a_time: ',? (?:at|from) (?:noon|midnight|\d\d?(?::\d\d| ?[AaPp]\.?[Mm]\b| o''clock|(?![.,]?\d)(?=[.,!?]|$| (?:in the|to|and)\b)))'
words:
  month: January February March April May June July August September October November December
  months: {
    1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August,
    9: September, 10: October, 11: November, 12: December}
  short_month: {
    Jan: January, Feb: February, Mar: March, Apr: April, Jun: June, Jul: July, Aug: August,
    Sep: September, Sept: September, Oct: October, Nov: November, Dec: December}
  weekday: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  short_day: {
    Mon: Monday, Tue: Tuesday, Tues: Tuesday, Wed: Wednesday, Thu: Thursday, Thur: Thursday,
    Thurs: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}
  decade: {
    '00': hundreds, 10: tens, 20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties,
    70: seventies, 80: eighties, 90: nineties}
  before_year: in since from until till by of year around circa before after between during early
    late mid spring summer autumn fall winter born died ad
rules:
  '(?<!on )\b24/7\b(?!/)': 24 7
  '\b(<short_month>)\b\.?(?= \d)': '{1:short_month}'
  '(?<=\d )(<short_month>)\b(?:\.(?= \d))?': '{1:short_month}'
  '\b(<short_day>)[-–](<short_day>)\b': '{1:short_day} to {2:short_day}'
  '\b(<short_day>)\b\.?(?=,? (?:<month>|\d+ <month>|\d+[/:]))': '{1:short_day}'
  '\b(<weekday>|<month>) ?[-–] ?(?=<weekday>|<month>)': '{1} to '

  '\b(<year>)[-/](<month_number>)[-/](<day>)(?:T(?=\d)|\b)': '{2:unpadded months} {3:ordinal}, {1:year} '
  '<start>(<month_number>)[-/](<late_day>)[-/](<year>|\d\d)\b': '{1:unpadded months} {2:ordinal}, {3:year}'
  '<start>(<late_day>)[-/.](<month_number>)[-/.](<year>)\b': 'the {1:ordinal} of {2:unpadded months}, {3:year}'
  # 3/4 is in March for some households and in April for others, so it keeps its order.
  '<start>(<day>)[-/](<day>)[-/](<year>|\d\d)\b(?![-/])': '{1:unpadded} {2:unpadded}, {3:year}'
  '(<on>)(<late_day>)/(<month_number>)\b(?!/)': '{1}the {2:ordinal} of {3:unpadded months}'
  '(<on>)(<month_number>)/(<month_number>)\b(?!/| (?:of|an?|cups?|full|done|over|finished|complete|through)\b| ?<unit>\b)': '{1}{2:unpadded} {3:unpadded}'
  '<start>(<late_day>)/(<month_number>)(?=<at_a_time>)': 'the {1:ordinal} of {2:unpadded months}'
  '<start>(<month_number>)/(<month_number>)(?=<at_a_time>)': '{1:unpadded} {2:unpadded}'
  '(<on>)(<month_number>)/(<late_day>)\b(?!/)': '{1}{2:unpadded months} {3:ordinal}'
  '<start>(<month_number>)/(?!16|20|32)(<late_day>)\b(?!/|<counted>| of\b)': '{1:unpadded months} {2:ordinal}'
  '\b(<month>) (<day>) ?[-–] ?(<day>)\b(?!:)': '{1} {2:ordinal} to {3:ordinal}'
  '\b(<month>) (<day>)(?:st|nd|rd|th)?,? (<year>)\b': '{1} {2:ordinal}, {3:year}'
  '\b(<month>) (<day>)\b(?![:.,]\d|<counted>)': '{1} {2:ordinal}'
  '(?:\b[Tt]he |<start>)(<day>) (<month>)\b': 'the {1:ordinal} of {2}'

  '(?<=\d)( ?<half>\.?)? ?[-–] ?(?=\d{1,2}(?::\d\d| ?<half>))': '{1} to '
  '<start>(1?\d)\.([0-5]\d)(?= ?<half>)': '{1}:{2}'
  '(?i)\b([ap])\.m\.(?= [a-z\d]|,)': '{1}m'
  '<start>(\d{1,2}):(\d\d):(\d\d)\b': '{1:unpadded}:{2} and {3:unpadded} second[s]'
  ' and 0 second\[s\]': ''
  '\b(\d{1,2}):00 ?(<half>)': '{1:unpadded} {2}'
  '\b00?:00\b': midnight
  '\b(1[3-9]|2[0-4]):00\b': '{1} hundred'
  '\b(\d{1,2}):00\b(?: o''clock)?': "{1:unpadded} o'clock"
  '\b(\d{1,2}):0(\d)(?!\d)': '{1:unpadded} oh {2}'
  '\b0(\d:\d\d)': '{1}'
  '(?i)(?<=\d) ?a\.?m\b': ' A-M'
  '\b(\d+):(\d)\b': '{1} to {2}'

  '(?<=\d0s)[-–](?=\d+0s)': ' to '
  '\b2000[''’]?s\b': two thousands
  '\b(1\d|20)(<decade>)[''’]?s\b': '{1:cardinal} {2:decade}'
  '(?i)(?:(\b(?:the|his|her|their|your|my|early|late|mid|high|low|upper|lower|and|or|to)[ -])[''’]?|[''’])([2-9]0)[''’]?s\b':
    '{1}{2:decade}'
  '<start>(19\d\d|20\d\d)/(19\d\d|20\d\d|\d\d)\b(?!/|[.,]\d| ?(?:=|equals|is \d))': '{1:year} to {2:year}'
  '<start>(<year>) ?[-–] ?(<year>|\d\d)\b(?!<counted>|[-.,]\d)': '{1:year} to {2:year}'
  '(?i)(\b(?:from|between) <year> (?:to|and|until) )(<year>)\b(?!<counted>|[.,]\d)': '{1}{2:year}'
  '(?i)(\b(?:<before_year>|<month>,?|year (?:is|was))[ -]|\()(<year>)\b(?!<counted>|[-.,/:]\d| (?:to|and) \d| ?[-+×÷*/=])':
    '{1}{2:year}'
  '^(<year>)(?=:| (?:was|saw|is the)\b)': '{1:year}'
  '\b(<year>)(?= (?:AD|BC|BCE|CE)\b)': '{1:year}'
