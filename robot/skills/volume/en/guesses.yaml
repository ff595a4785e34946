guessing:
  hint: turn the volume up
  cue: '\b(vol\w*|sounds?|speakers?|audio|voice|vocals|loud\w*|quiet\w*|soft\w*|mute|unmute|silen\w+|hear|shouting|(it|that) (up|down)|pipe down)\b'
  undecided: [audio_volume_other, whisper_mode]
  lists:
    to: {"yes": "to|at|as"}
    complaint:
      1: "(too|is|very) (low|quiet|soft|faint)|(can't|cannot|can not|couldn't|can barely|can hardly) hear"
      -1: "(too|is|very|so) (loud|high|noisy)|(stop|quit) (shouting|yelling)"
    direction:
      1: "up|louder|higher|loudly|greater|boost|amplify|increase[d]|raise[d]"
      -1: "down|quieter|softer|lower[ed]|softly|quietly|less loud|soften|drop|decrease[d]|reduce[d]"
  rules:
    sound: "the (volume|sound|speaker[s]|audio|music)|your (voice|volume)|it"
  not_ours: '\b(tv|television|telly|phone|call|mic\w*|bass|treble|lights?|heat\w*|bright\w*)\b'
  guesses:
    change_volume:
      labels: [audio_volume_up, audio_volume_down, change_volume]
      like: [speak_up, set_volume]
      examples:
        - "(crank|pump|bump|whack|bring|turn|put) (<sound> up|up <sound>) [a notch|a tad]|(raise|boost|increase|amplify) <sound>"
        - "(bring|turn|tone|keep|knock|dial) (<sound> down|down <sound>) [a notch|a tad]|(lower|reduce|decrease|drop|soften) <sound>"
        - "(make <sound>|can you be|talk|i want <sound>) (louder|higher|quieter|softer|lower)|pipe down"
        - "<sound> (should|needs to|has to) be (raised|lowered|increased|reduced|louder|quieter)"
        - "<sound> is [way] too (low|quiet|faint|loud|high)|i can hardly hear (you|that)|(stop|quit) shouting"
        - "(i want|make|bring|adjust|switch) the (volume|sound) (at|to) [level] {number} [percent]"
      spot:
        amount: "{to} [level] (<percent>|[the] {extreme:percent})|[by] <percent>"
        why: "{complaint:way}"
        how: "{direction:way}"
      blocked_by: '\b(speed|up|down)\b'
      ask: "to change my volume[, {how}][, {amount}]"
    mute:
      cue: '\b(mute|silence|(be|go|stay|keep|activate|on|to) (silent|quiet))\b|\b(off|no|kill|cut|stop|don.?t|do not)\b.*\b(sound|noise|audio|speakers?|volume|talk\w*)\b|\b(sound|audio|speakers?|volume) off\b'
      hint: mute for an hour
      labels: [audio_volume_mute]
      examples: ["(kill|cut|shut off|silence) the (sound|audio|speaker[s])|no (sound|noise|talking) <a_while>|(put yourself on|activate) (mute|silent)"]
      spot:
        length: "<a_while>"
        wish: "(don't|do not) (want|make|talk|speak)"
      blocked_by: '\b(unmute|today|tonight|day|music|radio)\b'
      ask: "to mute me[ {length}]"
    unmute:
      cue: '\bunmute|\boff mute|\b(sound|audio|speakers?|volume|voice)\b.*\b(on|back)\b|\bon\b.*\b(sound|audio|speakers?)\b'
      labels: [audio_volume_up]
      examples: ["(bring|put|get) <sound> back [on]|(take yourself|come) off mute"]
      ask: to turn my sound back on
    tell_volume:
      examples: ["what (level|setting|number) is the (volume|sound) (on|at)|how high is the volume"]
      ask: to hear what my volume is
