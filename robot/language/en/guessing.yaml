# What the learned guesses of every skill share. Retrain after a change of `runs` or `number`.
runs: [3, 4, 5]  # the lengths of the runs of letters that the classifier sees
number: >-
  (?x) \d+([.,:]\d+)* | \b( zero|(?<!this\ )(?<!that\ )(?<!new\ )(?<!which\ )(?<!another\ )one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  |(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million )\b

# The chance that a request is a skill's, set by cross-validation: enough to ask, and enough to act.
likely: 0.4
sure: 0.6

# Tried on the whole sentence, in lower case, without its lead-in.
lead_in: '^((oh|well|ok|okay|so(?! much)|and|but|then|yeah|honestly|anyway|sorry|honey|darling|maybe|perhaps|actually|at (work|school)|every (morning|night|day)(?= the))\W+)+'
# With one of these it is no request.
no_request:
  - '^no (more )?(alarm|timer|reminder|need)'
  - '^(we|i|you) (should|ought to|might) (get|buy) an? (new|better)\b'
  - '\bshould\b.*\b(sometime|some day|one day|more often)\W*$'
  # Questions about the world.
  - '^who (invented|made|discovered)\b|^how (does|do)\b.*\bwork\W*$|\bdifference between (?!.*\b(time|here|zones?)\b).*\bcalendars?\b'
  # Regrets, memories and other people's words.
  - "^if only\\b|^(i|we|you|\\w+) ((should|could|would|must|might)( have|'ve))\\b(?!.*\\bso\\b)"
  - '^((do you )?remember (when|that time|the time (we|i|you|when))|when (i|we) (was|were)|back (then|when|in)|last time|next time (i|we))\b(?!.*\b(please|remind))'
  - '\b(he|she|they) (goes,|went,|(shout|yell|scream|whisper)(s|ed)?\b)|^according to (?!the (forecast|weather))'
  - >-
    (?x) ^(i|we|you)\ ((both|all|just|really|still|nearly|almost|actually|only)\ )?
    (thought|knew|meant(?=\ to)|heard|read(?=\ that)|wrote|slept|woke|took|sat|talked|dreamt|bet|can't\ (stand|believe)|can\ never|(hate|love)(?!\ you)|sound|look(?=\ like))\b
    (?!.*([,;?]|\b(so|please|you\ (to|could)|is\ (it|that)|(turn|cross|take|set)\ (it|them))\b))
  - "^(i )?wonder (who|why)\\b|^(i )?wish (it|i|we|the)\\b|^did you (hear|notice|feel)\\b|^you know (i|we|he|she|they)\\b(?!.*\\b(need|want|so)\\b)"
  - "\\b(the|my|our|your|that) (\\w+ )?(alarm|timer|reminder) (didn't|did not|never|wasn't|hasn't)\\b(?!.*([,;]|\\b(so|please)\\b))"
  # Habits.
  - '^(sometimes|usually|normally|often|on \w+days|at weekends|most (days|mornings|nights)),? (i|we|he|she|they|the)\b(?!.*\b(need|want|have to|so|please)\b)'
  - '\b(is|are|was|were|\w''s) (always|forever|constantly) \w+ing\b(?!.*\b(so|please)\b)'
  # Exclamations and idioms.
  - '^(what an?|such an?|so much for|no wonder|funny how|isn''t it (funny|odd|strange)|thank (goodness|god|heavens)|good (thing|job)|lucky|luckily|glad|pity|shame|typical)\b(?!.*\b(please|you|what|set an?|add)\b)'
  - '\b(under the weather|rain check|time flies|cats and dogs)\b'
# So it is with one of these, which tell how things are, unless it also `asks`.
tells:
  - >-
    (?x) ^(the|my|our|your|his|her|their|an?|that|this|these|those|(?!is|was|does|has|yes|it|what|how)\w+'?s|(?!bring|ring|ping)\w+ing)\ (\w+\ ){0,5}?
    (\w+'s\ (set|on|at)|is|are|was|were|has|have|had|makes?|keeps?|would|works?|goes|rings|helps?|helped|takes|took|woke|wakes|reminds|drives?|looks|seems)\b
  - >-
    (?x) ^(the|my|our|your|his|her|their|that|this)\ (\w+\ ){1,4}?
    (fell|rang|kept|got|gets|gave|gives|ran|says|scares|sticks|stopped|started|worked|failed|died|ruined|scared)\b
  - "^(i|we) (was|were|had|use|(get|wake) up|(have|keep) an? (alarm|timer|reminder)|keep an?)\\b"
  # Plans of one's own, and things done.
  - "^(i|we)('ll| will| might| may|('m| am|'re| are) (going to|gonna|about to)) (just )?(set|add|put|check|make|turn|write|look|cancel|do|start)\\b"
  - "^(i|we)('ve| have) (already|just|always|never|been|had)\\b(?! (run|ran) out)|^(i'm|we're|i am|we are) (having|making|writing|setting|checking|(so )?(tired|sick|glad|fed up))\\b"
  # Other people.
  - "^(nobody|no one|everyone|everybody|people|apparently|hopefully|hope|there was|there were|there's (nothing|an? (timer|clock|alarm) on)|one day|that's (going|been|why|on))\\b"
  - "^(?!(who|what|which|it|that)\\b)(\\w+ )?(?!(who|what|which|that|it)\\b)\\w+ (thinks|reckons|wants|likes|loves|hates|wakes|sets|gets up|keeps|checks|turns|always|never|usually|woke|took|gave|bought|turned|is (writing|making|setting))\\b"
  - "^you('ve| have)? (always|never|keep|forgot|were|woke|left|set .*\\b(wrong|last time))\\b|^(your|his|her) \\w+ is\\b"
  # The weather, remarked on.
  - '^(lovely|nice|beautiful|gorgeous|horrible|awful|terrible|miserable|dreadful) (weather|day|morning|evening)\b'
  - "^it('s| is| was| has been|'s been| looks| feels| seems| gets| got)\\b(?!.*\\b(loud|quiet|noisy|time (to|for)|hard to hear|right|isn't it)\\b)"
  - "^if it \\w+ (i|we)('ll| will| can)\\b"
asks: >-
  (?x) [,;?] | (?<!is\ )(?<!are\ )(?<!was\ )(?<!'s\ )(?<!'m\ )\bso\b | \b(it|that|this|you|music|volume|sound|voice)('s|'re|\ is|\ are)\ so\ (loud|quiet)
  | \b(too\ (?!early|late)\w|please|needs?|(?<!\bto\ )want|should|(?<!ll\ )(?<!we\ )can|could|missing|what\w*|when|whether|(?<=.)if|how|tell|show|let|remind\ (me|us)|wake\ (me|us))
  | \bwants\b.*\b(set|added|on\ the)\b | ^(?!(i|we)\b).*\bto\ (my|the)\b.*list | \b(is|will)\ it\b
  | (?<!ll\ )(?<!to\ )(?<!will\ )(?<!already\ )(?<!just\ )(?<!always\ )(?<!never\ )(?<!might\ )\b(set|start)\ (an?|the|my)\ (\w+\ ){0,2}(timer|alarm)
  | (?<!ll\ )(?<!to\ )(?<!will\ )(?<!already\ )(?<!just\ )(?<!might\ )\b(add|put|turn|take|cross)\ (it|them|that|some)\b

# The rest are tried on the words that a guess left unread, in lower case.
# With one of these, the sentence is no request.
only_talk: >-
  (?x) \b(don'?t|do\ not|never|stop\ trying\ to|no\ need\ to)\b(?!\ (forget|know|mind|think|remember))
  | \b(didn'?t|did\ not|won'?t|wouldn'?t|shouldn'?t|couldn'?t|wasn'?t|hasn'?t|doesn'?t)\b(?!\ (you|it)\b)
  | \b(said|says|told|asked|saying|used\ to|yesterday|last\ (night|week|year)|ago|forgot)\b
  | ^(he|she|they|mum|mom|dad|grand\w+|someone|somebody|my\ (wife|husband|son|daughter|brother|sister|friend))\b
  | ^how\ (do|can|would)\ (i|you)\ (set|add|turn|cancel|make|put|start)\b | ^(i|we)\ (already|always|usually|often|once|hate|love|like)\b | ^(i|we)\ (just\ )?(set|added|turned|put|made|cancell?ed|checked)\b
  | \bhow\ (do\ you|to)\ (say|spell|pronounce|write)\b | \bhow\ (do|would|can)\ (i|you)\ (ask|say)\b | \b(translate|define|definition|meaning\ of|lyrics)\b | \bwhat\ does\b.*\bmean\b
  | ^(?!.*\b(so|please|you|what|add|put|set|turn|take|remove|cross)\b)(i\ (wish|hope|left|lost|found|had|got|went|saw|think|\w+(?<!e)ed)\b
    | (this|that|his|her|their|the|my|our)\ (\w+\ ){1,2}(came|went|broke|was|were|isn't|is\ (broken|an?|the|so|really)|keeps|\w+(?<!e)ed)\b)
  | ^why\b | \b(kidding|joking)\b | ^(what\ )?if\ (i|we|you)\b.*\b(would|will|does)\b | \b(e-?mails?|tweet|text\ (him|her|my))\b
# With one of these, it means more than the guess would do.
blocked_by: >-
  (?x) \b(?<!\bor\ )(not|except|excluding|unless|without|instead|apart\ from|other\ than|until|till|every|each|recurring|repeating|whenever)\b
  | \b(daily|nightly|weekly|monthly|hourly|half|quarter|twice|dozen|and\ (then|also|another))\b
# Words that say nothing by themselves. With a model, a guess may leave only these and its skill's.
small_words: >-
  a an the my our your me us i we you it this that is are be will would can could please thanks
  hey ok okay just now for to of on up some bit like want need i'd what what's how do does go ahead and
