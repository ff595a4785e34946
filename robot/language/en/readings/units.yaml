# A noun is written mile[s] or f[oo|ee]t, and signs.yaml picks the form.
words:
  unit: {
    mm: 'millimetre[s]', cm: 'centimetre[s]', m: 'metre[s]', km: 'kilometre[s]', nm: 'nanometre[s]',
    μm: 'micrometre[s]', ft: 'f[oo|ee]t', yd: 'yard[s]', yds: 'yard[s]', mi: 'mile[s]',
    m^2: 'square metre[s]', m2: 'square metre[s]', km^2: 'square kilometre[s]',
    km2: 'square kilometre[s]', cm^2: 'square centimetre[s]', ft^2: 'square f[oo|ee]t',
    sq ft: 'square f[oo|ee]t', sq. ft: 'square f[oo|ee]t', sq m: 'square metre[s]',
    sq km: 'square kilometre[s]', sq mi: 'square mile[s]', ha: 'hectare[s]',
    m^3: 'cubic metre[s]', m3: 'cubic metre[s]', cm^3: 'cubic centimetre[s]',
    ml: 'millilitre[s]', mL: 'millilitre[s]', cl: 'centilitre[s]', dL: 'decilitre[s]',
    l: 'litre[s]', L: 'litre[s]', tsp: 'teaspoon[s]', tbsp: 'tablespoon[s]', Tbsp: 'tablespoon[s]',
    fl oz: 'fluid ounce[s]', fl. oz: 'fluid ounce[s]', qt: 'quart[s]', gal: 'gallon[s]',
    μg: 'microgram[s]', mcg: 'microgram[s]', mg: 'milligram[s]', g: 'gram[s]', kg: 'kilogram[s]',
    oz: 'ounce[s]', lb: 'pound[s]', lbs: 'pound[s]',
    ms: 'millisecond[s]', s: 'second[s]', sec: 'second[s]', secs: 'second[s]', min: 'minute[s]',
    mins: 'minute[s]', h: 'hour[s]', hr: 'hour[s]', hrs: 'hour[s]', yr: 'year[s]', yrs: 'year[s]',
    mph: 'mile[s] an hour', km/h: 'kilometre[s] an hour', kph: 'kilometre[s] an hour',
    m/s: 'metre[s] a second', m/s^2: 'metre[s] a second squared', km/s: 'kilometre[s] a second',
    kn: 'knot[s]', mpg: 'mile[s] a gallon', rpm: 'revolution[s] a minute', bpm: 'beat[s] a minute',
    W: 'watt[s]', kW: 'kilowatt[s]', MW: 'megawatt[s]', GW: 'gigawatt[s]', Wh: 'watt hour[s]',
    kWh: 'kilowatt hour[s]', MWh: 'megawatt hour[s]', V: 'volt[s]', kV: 'kilovolt[s]',
    mA: 'milliamp[s]', mAh: 'milliamp hour[s]', Ω: 'ohm[s]', hp: horsepower,
    kcal: 'kilocalorie[s]', cal: 'calorie[s]', kJ: 'kilojoule[s]',
    Hz: hertz, kHz: kilohertz, MHz: megahertz, GHz: gigahertz, dB: 'decibel[s]',
    hPa: 'hectopascal[s]', kPa: 'kilopascal[s]', mbar: 'millibar[s]', psi: 'pound[s] a square inch',
    mmHg: 'millimetre[s] of mercury', ppm: 'part[s] per million',
    kB: 'kilobyte[s]', KB: 'kilobyte[s]', MB: 'megabyte[s]', GB: 'gigabyte[s]', TB: 'terabyte[s]',
    Mbps: 'megabit[s] a second', Gbps: 'gigabit[s] a second', fps: 'frame[s] a second',
    °C: 'degree[s] Celsius', °F: 'degree[s] Fahrenheit', ° C: 'degree[s] Celsius',
    ° F: 'degree[s] Fahrenheit', °: 'degree[s]'}
  period: {
    day: day, night: night, week: week, wk: week, month: month, mo: month, year: year, yr: year,
    hour: hour, person: person, serving: serving, gallon: gallon, litre: litre, liter: liter}
  many: {10: tens, 100: hundreds, 1000: thousands}
  compass: {N: north, S: south, E: east, W: west}
  denominator: {
    2: 'hal[f|ves]', 3: 'third[s]', 4: 'quarter[s]', 5: 'fifth[s]', 6: 'sixth[s]', 7: 'seventh[s]',
    8: 'eighth[s]', 9: 'ninth[s]', 10: 'tenth[s]', 12: 'twelfth[s]', 16: 'sixteenth[s]',
    100: 'hundredth[s]'}
  sized: screen display monitor TV laptop tablet pan tin pizza wheel wheels tall long wide deep thick
  measure: cup teaspoon tablespoon pound mile inch pint stick gallon litre liter ounce hour
rules:
  '<start>(\d)[''’′] ?(\d{1,2})(?:["”″]|'''')': '{1} foot {2}'
  '(?<=\d)(?:″|["”](?= (?:<sized>\b|[x×] \d)))': ' inch[es]'
  '(?<=\d)′': ' f[oo|ee]t'
  '(?<=\d)(?:in\b| in\.?(?= (?:tall|long|wide|deep|high|thick)\b)| in(?=\)))': ' inch[es]'
  '(?<=\d) degrees? ([CF])\b': ' °{1}'
  '(?<=\d) ?(MPH|KPH|KM|Km|KG|Kg|LBS)\b': ' {1:lower}'
  '(?<=\d) ?(?:kwh|KWh|KWH|kW h)\b': ' kWh'
  '\b(<many>)s(?= of\b)': '{1:many}'
  '(?<=\d)° ?(<compass>)\b': '° {1:compass}'
  '\b(\d+)h ?(\d+)m\b': '{1} h {2} min'
  '\b(\d+)(?:m|min) ?(\d+)s\b': '{1} min {2} s'
  '\b((?i:flat|apartment|apt|seat|room|gate|row|unit) \d+)([A-Za-z])\b': '{1}-{2}'
  '<start>(<number>)(M|bn|(?:m|B|k|K)(?= (?:people|views|users|followers|years)))\b': '{1}{2:scale}'
  '(?<=\d) ?[x×] ?(?=\d)(?<!\b0x)': ' × '
  '(?<![\w.])(-?<number>(?:[/⁄]\d+)?(?: [mb]illion)?) ?(<unit>)(?![\w''’^-])(?:\.(?= [a-z(]))?': '{1} {2:unit}'
  '(?<![\w.])(<number>)-(?=[a-z]{2})(<unit>)(?= [a-z])': '{1} {2:unit}'
  '(?:(?<=[\]\d])|(?<=yen)|(?<=times))/(<period>)\b': ' per {1:period}'
  '(?:(?<=[\]\d])/|(?<=yen)/|(?<!\w)per )(<unit>)(?![\w''’])': ' per {1:unit}'
  '(?<![\w.])(°[CF]|km/h|m/s|mph|kWh)\b': '{1:unit}'

  '(?i)(\b(?:rate[ds]?|rating|score[ds]?|got|gave it|give it)\b[a-z :]{0,12}<number>)/(?=\d)': '{1} out of '
  '<start>(<number>)/(5|10|100)(?= (?:stars|points))|<start>(\d\.\d|[2-9]|10)/(10)\b|<start>(\d\.\d)/(5)\b':
    '{1}{3}{5} out of {2}{4}{6}'
  '<start>([1-9]\d?)/(<denominator>)(?:th|ths|rds?)?\b(?![/.]\d)(?<!\d\d/\d)': '{1}⁄{2}'
  '(?<=\d) (?:and (?:a )?)?1⁄(<denominator>)\b': ' and a {1:denominator}'
  '\b([Aa]) 1⁄([24])[ -](?=[a-z])': '{1} {2:denominator} '
  '\b(?:a )?1⁄2 (?:of )?(?:an? )?(?=<measure>|[a-z]+\[)': 'half a '
  '(?<=\d) (?=\d+⁄<denominator>\b)': ' and '
  '(?<![\d.])(\d+)⁄(<denominator>) (?=<measure>|[a-z]+\[)(?<!and \d⁄\d )': '{1}⁄{2} of a '
  '(?<![\d.])(\d{1,2})⁄(<denominator>)\b(?!\.\d)': '{1:cardinal} {2:denominator}'
  '\b(half|\w+\]) (of )?a (<measure>)e?s\b': '{1} {2}a {3}'
  '(?<=\d) ?/ ?(?=\d)|⁄': ' over '
