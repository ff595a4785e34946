# Passwords, addresses, phone numbers and blood types, in which every character counts.
shapes:
  sign: '[!?#$%&*+=@_/^~-]'
  is: '(?:(?: [A-Za-z'']+){0,5}? (?:is|was|to|as)|''s|:)? ["“]?'
words:
  signs: {
    '!': ' exclamation mark ', '?': ' question mark ', '#': ' hash ', '$': ' dollar sign ',
    '%': ' percent sign ', '&': ' ampersand ', '*': ' star ', '+': ' plus ', '=': ' equals ',
    '@': ' at ', '_': ' underscore ', '/': ' slash ', '^': ' caret ', '~': ' tilde ',
    '-': ' dash ', '.': ' dot ',
    0: ' 0 ', 1: ' 1 ', 2: ' 2 ', 3: ' 3 ', 4: ' 4 ', 5: ' 5 ', 6: ' 6 ', 7: ' 7 ', 8: ' 8 ', 9: ' 9 '}
  dialled: {
    '+': 'plus ', '-': ', ', ' ': ', ',
    0: '0 ', 1: '1 ', 2: '2 ', 3: '3 ', 4: '4 ', 5: '5 ', 6: '6 ', 7: '7 ', 8: '8 ', 9: '9 '}
  secret: password passphrase passcode username login
  code: code pin passcode combination zip postcode extension ext phone telephone mobile fax id plate
  numbered: account order booking confirmation reference tracking serial card member membership
    policy passport license licence emergency my your his her their
  calling: call calls called calling dial dials dialled dialed dialing dialling ring phone text
  emergency: 911 999 112 111 101 000 110 119 988 311 411 211
  rhesus: {'+': positive, '-': negative, '−': negative, '–': negative}
rules:
  '[\w.+-]+@[\w-]+(?:\.[\w-]+)+': '{0:signs}'
  '(?i)(\b<secret><is>)(?=[!-~]*(?:\d|<sign>\w))((?:[A-Za-z\d]|<sign>|\.(?=\w))+)': '{1}{2:signs}'
  '\b[A-Za-z]{4,}\d{2,}[!#$%&*@]+(?!\w)': '{0:signs}'

  '(?<![\w.,$£€-])(?:(\+)(\d{1,3})[ -]|(1)-)?\(?(\d{3})\)?[ .-](\d{3})[ .-](\d{4})\b':
    '{1:signs}{2:spaced}{3} {4:spaced}, {5:spaced}, {6:spaced}'
  '(?<![\w.,:/-])(?:\+\d{1,3}|0\d{1,4})(?:[ -]\d{2,8}){1,4}(?<=\d{3})(?<!-(?:19|20)\d\d)\b': '{0:dialled}'
  '(?<![\w.,$£€-])(\d{3})-(?!\d\d[05]0)(\d{4})\b(?!-)': '{1:spaced}, {2:spaced}'
  '(?i)(\b(?:<code>(?: number)?|<numbered> number)<is>#?)(\d{3,}(?:[ -]\d+)*)\b(?![.,]\d|<counted>)':
    '{1}{2:dialled}'
  '(?i)(\b<calling>(?: [a-z]+){0,4}? (?:<emergency> or )?)(<emergency>)\b(?![.,]\d|<counted>)': '{1}{2:spaced}'
  '(?i)(\b<calling> )(<emergency>)(?= or\b)': '{1}{2:spaced}'
  '\b\d{4}(?:[ -]\d{4}){3}\b': '{0:dialled}'
  '(?i)(\b(?:ending|ends) (?:in|with) )(\d{4})(?<!20\d\d)\b': '{1}{2:spaced}'
  '(?i)\b911(?= (?:call|operator|dispatcher))': '{0:spaced}'
  '(?<![\w.,:/-])0\d{2,}\b(?![.,:]\d)': '{0:spaced}'

  # The hyphen keeps "A" from being read as the article.
  '(?i:(\b(?:blood|type|group)\b.{0,30}?))\b(A|B|AB|O)(<rhesus>)(?![\w+-])': '{1}{2}-{3:rhesus}'
  '\b(AB|O)(<rhesus>)(?![\w+-])': '{1}-{2:rhesus}'
  '\b([A-F])[-−](?![\w-]| (?:and|or|to) [A-Z]-\w)': '{1}-minus'
  '\b([A-F])\+(?![\w+])': '{1}-plus'
  '\b([A-G])[#♯](?!\w)': '{1}-sharp'
  '\b([A-G])♭': '{1}-flat'
