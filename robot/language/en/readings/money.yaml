words:
  currency: {
    $: 'dollar[s]', US$: 'US dollar[s]', A$: 'Australian dollar[s]', AU$: 'Australian dollar[s]',
    C$: 'Canadian dollar[s]', CA$: 'Canadian dollar[s]', NZ$: 'New Zealand dollar[s]',
    HK$: 'Hong Kong dollar[s]', R$: 'rea[l|is]', £: 'pound[s]', €: 'euro[s]', ¥: yen, ₹: 'rupee[s]',
    ₩: won, ₽: 'rouble[s]', ₿: bitcoin, ¢: 'cent[s]',
    USD: 'US dollar[s]', GBP: 'pound[s]', EUR: 'euro[s]', JPY: yen, CNY: yuan, INR: 'rupee[s]',
    CAD: 'Canadian dollar[s]', AUD: 'Australian dollar[s]', CHF: 'Swiss franc[s]'}
  coin: {$: 'cent[s]', €: 'cent[s]', £: 'pen[ny|ce]'}
  scale: {
    k: ' thousand', K: ' thousand', m: ' million', M: ' million', mn: ' million', B: ' billion',
    b: ' billion', bn: ' billion', T: ' trillion', tn: ' trillion', ' thousand': ' thousand',
    ' million': ' million', ' billion': ' billion', ' trillion': ' trillion'}
rules:
  '(?<!\w)[-−](?=<currency>\d)': 'minus '
  '\$(<number><scale>?) (USD|CAD|AUD)\b': '{2} {1}'
  '(<currency>)(\d+(?:,\d{3})*)(<scale>)? to \1?(?=\d+(?:,\d{3})*(?![.,]?\d))': '{2}{3:scale} to {1}'
  '(?<![A-Za-z])(<currency>) ?(<number>)(<scale>)\b(?: (?:dollars|pounds|euros))?': '{2}{3:scale} {1:currency}'
  '(<coin>)0?\.(?!00)(\d\d)(?!\d)': '{2:unpadded} {1:coin}'
  '(<currency>\d+(?:,\d{3})*)\.00(?!\d)': '{1}'
  '(<coin>)(\d+(?:,\d{3})*)\.(0\d)(?!\d)': '{1}{2} and {3:unpadded} {1:coin}'
  '(?<![A-Za-z])(<currency>) ?(\d+(?:,\d{3})*)\.(\d\d)(?!\d)': '{2} {1:currency} {3}'
  '(?<![A-Za-z\d])(<currency>) ?(<number>)(?: (?:dollars|pounds|euros|yen))?': '{2} {1:currency}'
  '<start>(\d+)[.,]([1-9]\d) ?€': '{1} euro[s] {2}'
  '(?<=\d) ?(<currency>)(?!\w)': ' {1:currency}'
  '<start>(\d{1,2})p\b': '{1} pen[ny|ce]'
