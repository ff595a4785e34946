title: Stop, repeat and undo
doings:
  control: Stop, sleep or repeat
  undo: Undo

examples: [Say that again., Undo., Stop.]

# A stop with one of these leaves music playing.
not_of_music: (?i)never ?mind|talking|speaking|moving|ringing|beeping|dismiss

lists:
  action:
    stop: >-
      [no] stop [stop [stop [stop]]] [it|that|talking|speaking|moving|ringing|beeping]|halt|dismiss [it]
      |never mind|[be] quiet|be silent|shut up|hush|shush|silence|[that's] enough
    repeat: >-
      say (that|it) (again|once more|one more time)|say again|repeat [that|it|yourself|what you [just] said] [again]
      |come again|pardon [me]|what did you [just] say|what was that|i didn't (hear|catch) (that|you)
    sleep: >-
      go [back] to sleep|sleep|good night|night night|nighty night|[good] bye [bye]|see you [later]|stop listening
      |that's all [for now|for today]|that will be all|that'll be all|we're done

rules:
  that: "that|it|this|(the|that|my) last (one|thing|change)|what (you|i) [just] did"

intents:
  control:
    - "{action}"
  do_again:
    - "do (it|that) (again|once more|one more time)"
  again:
    - "[once] again|once more|one more time"
  undo:
    - "[no|oops|wait] [wait] (undo|revert|reverse) [<that>]"
    - "[no|oops|wait] [wait] ((take|put|bring|change|set) (<that>|them) back|take back <that>)"

replies:
  sleep: Goodbye.
  undo_nothing: There's nothing that I can undo.
  undo_confirm: 'My last change was this: {said} Shall I undo it?'
  undo_failed: 'I couldn''t undo this: {said}'
