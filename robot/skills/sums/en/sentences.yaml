# The functions read the words themselves, by notation.yaml. These templates only bring the request
# to them, ahead of other skills' questions that take any words.
rules:
  ask: "[<tell>] (what's|how (much|many) [is|are]|calculate|work out|convert) [the|a|an]"
  maths: "[a|an|this|my|some] (math[s] [problem|question|equation]|sum[s]|calculation[s]|conversion[s]|arithmetic)"

intents:
  work_out:
    - "[<ask> [{number}]] {text}"
  find_sum:
    - "{text:before} (what's|how much is) (that|this|it) in {text}"
  offer:
    - "(help [me] [with|solve|do]|do|solve) <maths>"

answers:
  missing_number:
    - "{text}"
