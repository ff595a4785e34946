replies:
  equals: "{asked} is {result}."
  result: That's {result}.
  remainder: The remainder is {result}.
  about: about {amount}
  negative: minus {amount}
  either: "{fraction}, or {decimal}"
  fraction: "{parts}/{of}"
  mixed_fraction: "{whole} and {parts}/{of}"
  percent_off: "{amount} less {percent} percent"
  percent_on: "{amount} plus {percent} percent"
  density: That's for {ingredient}, at {grams} grams to 100 millilitres.
  offer: Tell me the sum, or what to convert.
  and_what: "{so_far} what?"
  how_much: What's the amount?
  what_percent: What percentage?
  how_many_degrees: How many degrees?
  by_zero: I can't divide by zero.
  too_big: That number is too big for me.
  too_small: That number is too small for me to say.
  too_long: That sum is too long for me. Try it in parts.
  no_root: A negative number has no real root of that kind.
  no_factorial: Only whole numbers from 0 up have a factorial.
  unreadable: I couldn't follow that sum. Try it like "12 times 8".
  unknown_unit: I need two units that I know, as in "5 miles in kilometres".
  unlike: I can't turn {unit} into {to}. They measure different things.
  mixed_units: I can't work that out with those units. Try it with plain numbers.
  no_money: I don't know exchange rates.
  no_density: That depends on what you're measuring. Name something I know the weight of, like flour, sugar or rice.

signs:
  "+": plus
  "-": minus
  "*": times
  /: divided by
  ^: to the power of
  "%": percent
  "!": factorial
  of: of
  sqrt: the square root of
  cbrt: the cube root of
  pi: pi
