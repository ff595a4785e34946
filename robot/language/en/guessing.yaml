# What the learned guesses of every skill share. Retrain after a change of `runs` or `number`.
runs: [3, 4, 5]  # the lengths of the runs of letters that the classifier sees
number: >-
  (?x) \d+([.,:]\d+)* | \b( zero|(?<!this\ )(?<!that\ )(?<!new\ )(?<!which\ )(?<!another\ )one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  |(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million )\b

# The chance that a request is a skill's, set by cross-validation: enough to ask, and enough to act.
likely: 0.4
sure: 0.6

# A whole sentence that tells how things are, refuses something, or asks about the world.
no_request: >-
  (?x) ^(?:(?:oh|well|ok|okay|so|and|but)\W+)*(?: no\ (?:more\ )?(?:alarm|timer|reminder|need)
  | (?!.*(?:\b(?:too\ \w|so|please|needs?|wants?|should|can|could|missing|what\w*|when|whether|if|how|tell|show|let|to\ (?:my|the)\b.*list)|[,;?]))
    (?:(?:the|my|our|your|his|her|their|an?|that|this|these|those|(?!is|was|does|has|yes|it)\w+['’]?s|\w+ing)\ (?:\w+\ ){0,4}?
      (?:\w+['’]s\ (?:set|on|at)|is|are|was|were|has|have|had|makes?|keeps?|would|works?|goes|rings)\b
    | (?:i|we)\ (?:was|were|had|(?:get|wake)\ up|(?:have|keep)\ an?\ (?:alarm|timer|reminder))\b)
  | (?:we|i|you)\ (?:should|ought\ to|might)\ (?:get|buy)\ an?\ (?:new|better)\b
  | who\ (?:invented|made|discovered)\b | how\ (?:does|do)\b.*\bwork\W*$ )

# The rest are tried on the words that a guess left unread, in lower case.
# With one of these, the sentence is no request.
only_talk: >-
  (?x) \b(don'?t|do\ not|never|stop\ trying\ to|no\ need\ to)\b(?!\ (forget|know|mind|think|remember))
  | \b(didn'?t|did\ not|won'?t|wouldn'?t|shouldn'?t|couldn'?t|wasn'?t|hasn'?t|doesn'?t)\b(?!\ (you|it)\b)
  | \b(said|says|told|asked|saying|used\ to|yesterday|last\ (night|week|year)|ago|forgot)\b
  | ^(he|she|they|mum|mom|dad|grand\w+|someone|somebody|my\ (wife|husband|son|daughter|brother|sister|friend))\b
  | ^how\ (do|can|would)\ (i|you)\ (set|add|turn|cancel|make|put|start)\b | ^(i|we)\ (already|always|usually|often|once|hate|love|like)\b | ^(i|we)\ (just\ )?(set|added|turned|put|made|cancell?ed|checked)\b
  | \bhow\ (do\ you|to)\ (say|spell|pronounce|write)\b | \b(translate|define|definition|meaning\ of|lyrics)\b | \bwhat\ does\b.*\bmean\b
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
