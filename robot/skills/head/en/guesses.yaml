guessing:
  hint: look left
  cue: '\b(look|face|turn|head|swing|spin|twist|swivel|shift|angle|aim|peek|gaze|eyes|point|tilt|pan|move)\b|\b(try|about|mind) \w+ing\b'
  guesses:
    turn:
      examples:
        - "(swing|spin|twist|swivel|shift|angle|aim|peek|gaze|have a look|take a look) [yourself|<head>] [round|over] <way> [<amount>]"
        - "(try|how about|mind) (looking|facing|turning <head>) <way>|(eyes|head) <side>"
      spot:
        way: "<way>"
        amount: "<amount>"
      needs: [way]
      blocked_by: '\b(left|right|(?<!…\ )at (?!\W*$)|for (?!me|us)|up \w|… (the|a|an|my|how|what|who)\b)'
      ask: "to turn my head {way}"
    centre:
      examples: ["(look|face|turn) (this way|over here|back at me|towards me)|(put|bring) <head> (back|straight|back to normal)"]
      blocked_by: '\b(left|up|down)\b'
      ask: to face the front
  decoys:
    - "look up (the word {name}|a recipe for {name}|his number|flights to {name}|who wrote it)"
    - "(turn|go|take a) (left|right) at the (lights|corner|station)|(he|she|i) (looked|turned) (left|right|up|down)"
    - "(that's|you're|all) right|(i|he) left (early|the keys)|(calm|sit|slow) down|(hurry|cheer|give) up|things are looking up"
