# Regular expressions, for what follows "play".
not_sound: >-
  (?ix) \b(games?|chess|checkers|draughts|cards|poker|blackjack|trivia|quiz|riddles?|bingo|charades|sudoku
  |tic.?tac.?toe|noughts|hide.and.seek|scissors|(twenty|20)\ questions|i\ spy|simon\ says|hangman|peek.?a.?boo
  |football|soccer|tennis|golf|basketball|baseball|minecraft|solitaire|pinball|pong|fortnite|monopoly|scrabble
  |videos?|movies?|films?|trailer|episodes?|tv|television|netflix|youtube|spotify|pandora|podcasts?|(audio\ ?)?books?|chapter|dice
  |voice\ ?mails?|messages?|recordings?|jokes?|tricks?|prank|timers?|alarms?|reminders?|advocate|role|volume)\b
  |^(with|along|around|against|as|outside|dead|dumb|nice|fair|fetch|catch|tag|ball|pretend|back)\b|\b(with|against)\ (me|us)$|^(the\ )?(next|previous)\b
vague: (?i)^(it|that|this|them|me|you|again|more|one|the|a|my|something (else|different))$|^(it|that|this)\ (again|safe|cool|by\ ear|back)\b
# A condition, a time or an exception, which would be ignored.
unread: >-
  (?ix) \b(except|but\ not|unless|tomorrow|tonight\ at|every\ (day|morning|night|evening)|when\ i|if\ i|after\ (this|that))\b
  |\bat\ (\d|noon|midnight|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)
  |\bin\ .{1,20}\ (minutes?|hours?)$|\bafter\ .{1,20}\ (min|minutes?|hours?)$|^(not|no)\ (the|any|more)\b
  |\S\ (later(\ on)?|tonight|in\ (the\ (morning|afternoon|evening)|a\ (bit|while))|this\ (afternoon|evening)|on\ \w+days?)$
  |\S\ ((after|before|during|at)\ (breakfast|lunch|dinner|supper|bed\w*)|(when|once|if|while|until|after|before)\ (i|we|it|you|the)\b)
# Of the whole sentence: a question that only looks like a request.
wondering: (?i)^(the )?(radio|music) on\?
names_a_work: (?i)^(the )?(song|track|album)\s
broadcaster: ^b\.? ?b\.? ?c\.?\s
sign_of_a_station: (?i)\b(radio|station|f\.? ?m|b\.? ?b\.? ?c|n\.? ?p\.? ?r)\b
sign_of_a_song: (?i)\b(song|track|album|playlist)\b|\b(songs|tracks|music|something|anything) (by|from)\b
sign_of_an_artist: (?i)\S by \S
sign_of_a_device: (?i)\b(lights?|lighting|lamps?|plug|socket|(charging|weather|docking|play|work|coffee) station)\b
sign_of_music: (?i)\b(music|songs|tunes|hits)$
words_around_a_station: ^(the|a|an|some|my) |(^| )(radio station|station|channel|radio)$
words_around_music: >-
  (?x) ^((the|a|an|some|my|any|something|a\ (little|bit\ of))\ )?((song|track|album|playlist|artist|band)\ (called\ )?)?
  |\ ?\b(music|songs?|tracks?|tunes|album|playlist|folder|something|anything)$
with_artist: ['(?P<title>.+) (by|from) (?P<artist>.+)', "(?P<artist>.+)['’]s (?P<title>.+)"]

# How the names of stations are spelt.
written:
  '\b(\w)\. ?(?=\w\b)': '\1'
  '\.$': ""
  '\bone\b': "1"
  '\b(two|(?<=radio )too?)\b': "2"
  '\bthree\b': "3"
  '\b(four|(?<=radio )fore?)\b': "4"
  '\bfive\b': "5"
  '\bsix\b': "6"
  '\bseven\b': "7"
  '\beight\b': "8"
  '\bnine\b': "9"
  '\bten\b': "10"

# The directory's tags, and the words for each.
genres:
  jazz: jazz|jazzy
  smooth jazz: smooth jazz
  classical: classical
  opera: opera
  piano: piano
  rock: rock|rock (and|n|'n') roll
  classic rock: classic rock
  pop: pop|top (40|forty)
  blues: blues
  country: country
  folk: folk
  soul: soul|motown
  funk: funk
  disco: disco
  reggae: reggae
  hiphop: hip.?hop|rap
  rnb: r ?(&|and|n) ?b
  metal: (heavy )?metal
  punk: punk
  indie: indie
  alternative: alternative
  electronic: electronic|edm
  dance: dance
  techno: techno
  ambient: ambient
  chillout: chill( ?out)?|relaxing|calm|soothing
  lofi: lo.?fi
  latin: latin|salsa
  gospel: gospel
  christmas: christmas|xmas
  kids: kids'?|children'?s
  jpop: j.?pop
  kpop: k.?pop
  oldies: oldies
  60s: 60'?s|sixties
  70s: 70'?s|seventies
  80s: 80'?s|eighties
  90s: 90'?s|nineties
