# Roman numerals and abbreviations.
shapes:
  roman: '(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})'
words:
  rank: King Queen Pope Emperor Empress Tsar Czar Kaiser Pharaoh Sultan Prince
  ruler: Henry Edward George Charles James William Richard Elizabeth Mary Louis Philip Felipe John
    Paul Pius Leo Benedict Gregory Clement Innocent Urban Francis Peter Catherine Nicholas Ivan
    Alexander Napoleon Frederick Frederik Wilhelm Ferdinand Alfonso Ramesses Ramses Thutmose
    Cleopatra Ptolemy Darius Constantine Harald Gustaf Gustav Margrethe Mehmed Rama Albert Otto
  counting: war part chapter act scene volume book phase stage type class level grade section
    article title episode appendix bowl fantasy vatican
  title: {
    Mr: Mister, Mrs: Missus, Ms: Miz, Dr: Doctor, Prof: Professor, Mt: Mount, St: Saint}
  street: {St: Street, Ave: Avenue, Rd: Road, Blvd: Boulevard, Dr: Drive}
  short: {vs: versus, approx: approximately, Approx: Approximately, dept: department}
rules:
  '\bWW ?(II|I|1|2)\b': 'World War {1}'
  '(\b<rank>(?: [A-Z][a-z]+){1,2}) (<roman>)\b(?![''’](?:m|ll|d|ve))': '{1} the {2:roman ordinal}'
  '(\b<ruler>) (?!I\b)(<roman>)\b': '{1} the {2:roman ordinal}'
  # "I" is a numeral only where the pronoun could not stand.
  '(?<![Tt]ell )(?<!told )(?<!mind )(\b<ruler>) I(?=[.,;:?!)]|$|[''’]s| (?:of|is|was|and|ruled|reigned|died|became)\b)':
    '{1} the first'
  '(\b(?=[A-Z])(?i:<counting>)) (<roman>)\b(?![''’](?:m|ll|d|ve))': '{1} {2:roman}'
  '(\b<counting>) (?![IVX]\b)(<roman>)\b': '{1} {2:roman}'
  '(\bBowl) (X?L<roman>?)\b': '{1} {2:roman}'
  '(?<![A-Z] )\b(II|III|VI|VII|VIII|IX|XII|XIII|XI[VX]|XVI{1,3})\b': '{1:roman}'

  '(\b\d+(?:st|nd|rd|th)?(?: [A-Z][a-z]+){0,2} |\b(?:on|at|in|to) [A-Z][a-z]+ )(<street>)\b(?!\.? [A-Z])(?:\.(?=.))?':
    '{1}{2:street}'
  '\b(<title>)\.? (?=[A-Z])': '{1:title} '
  '\b(<short>)\b(?:\.(?= ))?': '{1:short}'
  '\bNo\. ?(?=\d)|(?<!\w)#(?=\d+\b)': 'number '
  '\be\.g\.,?': 'for example,'
  '\bi\.e\.,?': 'that is,'
  '\bw/o\b': without
  '\bw/ ': 'with '
  '\bN/A\b': not applicable
