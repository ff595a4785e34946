shapes:
  start: '(?<![\w.,/:$£€¥-])'  # of a number that is no part of something longer
  number: '\d+(?:,\d{3})*(?:\.\d+)?'
  counted: ' ?(?:%|<unit>(?![\w''’]))| (?!(?:was|is|has|as|his|its|this|does)\b)(?:[a-z]+s|people|feet|men|women|children|yen)\b'
rules:
  '(?<=[\d)]) ?[-–] ?(?=[\d(][\d.,()+×÷*/^ -]*(?:=|equals))': ' minus '
  '(?<=\d)-(?=[1-7]/[2348]\b)(?<!/\d-)': ' '
  '\b50[-/]50\b': 50 50
  '<start>(-?<currency>?<number>(?:/\d|st|nd|rd|th|[%kKMB]| ?<unit>)?)(?:[-–~]| [-–~] )(?=-?<currency>?<number>(?!\d|-\d))':
    '{1} to '
