shapes:
  arrow: '[→⇒⟶➜➔➡►▶›»]\ufe0f?|[-=]{1,2}>'
  forms: '\[(?:(\w*)\|)?\w*\]'
words:
  maths: {
    '<': ' less than ', '>': ' greater than ', '≤': ' less than or equal to ',
    '<=': ' less than or equal to ', '≥': ' greater than or equal to ',
    '>=': ' greater than or equal to ', '≠': ' is not equal to ', '!=': ' is not equal to ',
    '∛': ' the cube root of ', '√': ' the square root of ', '∑': ' the sum of ',
    '∫': ' the integral of ', '−': ' minus '}
  direction: {'↑': ' up ', '↓': ' down ', '⬆': ' up ', '⬇': ' down ', '←': ' ', '↔': ' to ', '⇄': ' to '}
rules:
  '(?:^|(?<=[.!a-z] ))<3(?=[.!]*$)': ''
  '(?<![\w~])[~≈∼] ?(?=[-\d]|half|one)': 'about '
  '(?i)\b(about|around|approximately) about\b': '{1}'
  '^ ?<arrow>|<arrow> ?$|<-+': ' '
  '(\d[^ ]*(?: [a-z\[\]|]+(?: [CF][a-z]+)?)?) ?<arrow> ?(?=-?\d)': '{1} to '
  ' ?<arrow> ?|(?<=[A-Za-z]{2}) > (?=[A-Z][A-Za-z-])': ', then '
  '<direction>': '{0:direction}'
  '\^2(?![\d.]\d|\d)': ' squared '
  '\^3(?![\d.]\d|\d)': ' cubed '
  '(?<=[\w)]) ?\^ ?(?=[-−\w(])': ' to the power of '
  '(?<=[\w)]) ([<>]=?|[≤≥]) (?=[-\w(])(?<!\w{3} . )|(?<=\d) ?([<>]=?|[≤≥]) ?(?=\d)': ' is {1:maths}{2:maths}'
  '(?![<>](?![ =\d]))<maths>': '{0:maths}'
  '\ba(?= *(?:[+=×÷]|(?:squared|cubed)\b *[+=]))': 'A-'
  '(?<=\d)\+(?![ ]?[\w(])|(?<=\d)\+(?= [a-z]{3})': ' plus'
  '(?<=\d)[x×](?= [a-z]{3}|[.,]|$)(?! (?:minus|squared|cubed|over))': ' times'
  '\band/or\b': and or
  '(?<![\w/])([A-Za-z]{2,})/([A-Za-z]{2,})(?![\w/]|\.\w)': '{1} or {2}'
  ' ?& ?': ' and '
  '~': ' '
  ' +(?=["”](?:[.,]|$))': ''

  # One mile, per mile, half a mile, a 5 mile walk; but 5 miles, and one and a half miles.
  '(\band a [a-z]+)<forms>( [a-z ]*?)\[(?:\w*\|)?(\w*)\]': '{1}{2}{3}{4}'
  '((?:(?<![\d.,])(?<!to )1|\b(?:one|per|[Aa]n?(?: <number>)?)) (?:(?:square|cubic|fluid|\w*watt|milliamp|[A-Z]\w+) )*[a-z]+)<forms>':
    '{1}{2}'
  '\[(?:\w*\|)?(\w*)\]': '{1}'
  '\b(half|of|and) a (?=hour|inch|ounce|eighth)': '{1} an '
