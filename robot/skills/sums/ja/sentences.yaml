# The functions read the words themselves, by notation.yaml. These templates only bring the request
# to them, ahead of other skills' questions that take any words.
rules:
  ask: "(は|って|で|だと|と)(いくつ|いくら|何)[<is_it>]|<tell>"

intents:
  work_out:
    - "{text}"
    - "{number}{text}(<ask>|は)"
  offer:
    - "(計算|換算)[を](<do>|手伝って|できる|できます)"

answers:
  missing_number:
    - "{text}"
