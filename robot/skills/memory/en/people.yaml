rules:
  ask: "<tell>|remind me|do you remember|remember"
  not_me:
    - "(that's not|that is not|that isn't|that wasn't|that was not) (me|my name|who i am)"
    - "[you've got|you have [got]|you got|that's] [the] wrong (person|name)|(i'm|i am) (someone|somebody) else"
    - "you've (mistaken me for|(got me|mixed me) [mixed] up with) (someone|somebody) [else]"
    - "(i'm not|i am not|(this|it) (isn't|is not)|it's not|my name (isn't|is not)|my name's not) {name:denied}"

intents:
  introduce:
    - "(my name is|my name's) {name:person}"
  maybe_introduce:
    - "(i'm|i am) {name:person}"
    - "this is {name:person} [speaking]"
    - "(hi|hello|hey) (it's|this is) {name:person} [again|here]"
    - "it's me {name:person}"
  call_me:
    - "[you can] call me {name:person}"
  come_back:
    - "(it's [me]|this is) {name:person} [again|here]"
    - "{name:person} (here|speaking)"
  who_am_i:
    - "[<ask>] (who am i|who i am|[what's] my name|who's speaking|who is speaking)"
    - "(do|can) you (know|recognise|recognize) (me|my voice)"
  deny:
    - "[no|sorry] <not_me> [(i'm|i am|it's|this is|my name is|my name's) {name:person}]"
    - "[no|sorry] (i'm|i am|it's|this is) {name:person} not {name:denied}"
  forget_me:
    - "forget [[all|everything] about] me"

answers:
  who_speaks:
    - "[my name is|my name's|i'm|i am|it's [me]|this is] {name:person} [here|speaking]"
    - "no|nobody|no one|[it] (doesn't|does not) matter|[i'm] [just] a (guest|visitor|friend)|i'd rather not say"
no_answer: '^(?:yes|yeah|okay|me|i|you|what|who|why|how|where|when)\b'

# What is no name even after "my name is", what may be one after "call me", and after "I'm":
not_a_name: '(?:a|an|the|so|very|too|on|off|out|up|back|new|not|just|still|really)\b.*|wrong|hard|secret|later|maybe|crazy'
nickname: '[A-ZÀ-Þ][a-zß-ÿ]+(?:[ -][A-Z][a-z]+)?'
likely_name: |
  (?xi) (?:ahmed|mohamm?ed|jared|alfred|mildred|winifred|wilfred|irving|sterling|manish|hamish|reese|therese)
  |(?!(?:\w+\ )?(?:\w{3,}(?:ing|ed|ish|ese|ful|less|ous|ible|able|ist|tic|gic|sive|tive|tarian|sick)
    |ok|okay|alright|fine|good|great|well|better|worse|bad|awful|sorry|sure|unsure|ready|done|right|glad|sad|happy|unhappy|angry|mad|upset
    |here|there|home|in|away|outside|inside|upstairs|downstairs|late|early|busy|free|alone|lonely|awake|asleep|alive|dead|lost|stuck|safe|next|first|last
    |cold|hot|warm|cool|chilly|wet|dry|hungry|thirsty|full|sleepy|drowsy|weary|dizzy|sick|ill|unwell|sore|hurt|itchy|weak|drunk|tipsy|sober|pregnant
    |deaf|blind|fat|thin|fit|tall|short|old|young|poor|broke|single|gay|straight|afraid|shy|calm|proud|lazy|grumpy|cranky|moody|lucky|silly|stupid|smart
    |certain|positive|game|set|human|male|female|nobody|someone|going|doing|dying|beat|vegan|coeliac|celiac|asthmatic|anemic|anaemic|intolerant
    |american|canadian|australian|german|french|italian|korean|indian|mexican|russian|dutch|brazilian|greek|swiss|thai|welsh|czech|filipino
    |african|asian|european|nigerian|kenyan|egyptian|iranian|ukrainian|norwegian|belgian|austrian|hungarian|indonesian|pakistani|israeli|cuban|colombian
    |catholic|muslim|hindu|protestant|mormon|sikh|gemini|taurus|aries|libra|scorpio|pisces|capricorn|aquarius|virgo|sagittarius
  )(?:$|\ ))\w.*
