rules:
  that: "that|it|this|(the|that|my) last (one|thing|change)|what (you|i) [just] did"

intents:
  undo:
    - "[no|oops|wait] [wait] (undo|revert|reverse) [<that>]"
    - "[no|oops|wait] [wait] ((take|put|bring|change|set) (<that>|them) back|take back <that>)"
