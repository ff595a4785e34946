guessing:
  hint: what is 12 times 7
  cue: '\d|\b(math\w*|sum|calcul\w+|conver\w+|plus|minus|times|add|subtract\w*|divi\w+|multipl\w+|root|squared?|percent\w*|many|much|half|in|into|to)\b'
  undecided: [qa_currency, exchange_rate]
  rules:
    sign: "plus|minus|times|divided by|multiplied by|over|percent of|take away"
    measure: "miles|kilometres|feet|inches|centimetres|pounds|kilos|grams|ounces|cups|litres|pints|fahrenheit|celsius|tablespoons"
  guesses:
    find_sum:
      intent: offer
      labels: [qa_maths, calculator, measurement_conversion]
      examples:
        - "[what's|how much is|work out|calculate|what do you get for|i need] {number} <sign> {number} [equal|come to|make]"
        - "(add|multiply|divide|subtract|split) {number} (and|by|from|between) {number}|[what's] the (square|cube) root of {number}"
        - "[what's|convert|turn] {number} <measure> (in|to|into) <measure>|how many <measure> (are in|make|is) {number} <measure>"
      reads_all: "yes"
      ask: to work that out
