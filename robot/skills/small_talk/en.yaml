examples: [Flip a coin., Tell me a joke., "How do you spell necessary?"]

lists:
  topic:  # each is the key of its reply
    hello: "(hello|hi|hey|hiya|howdy|greetings) [there]"
    fine: "how are you [doing] [today]|how's it going"
    good_morning: "[good] morning"
    good_afternoon: "[good] afternoon"
    good_evening: "[good] evening"
    thanks: "(thanks|thank you) [a lot|so much|very much|ever so much|a bunch] [for (that|your help|the help)]|many thanks|cheers|ta|much obliged|[that's] (great|perfect|nice|cool|lovely|brilliant) (thanks|thank you)"
    my_name: "what's your name|[tell me] your name|(who|what) are you|introduce yourself|what are you called|what (should|do) i call you|do you have a name"
    here: "are you (there|awake|listening)|(can|do) you hear me"
    home: "(i'm|i am|we're|we are) (home|back [home])"
    leaving: "(i'm|i am|we're|we are) (off|leaving|(going|heading) out|off to (work|school))"
    a_robot: "are you (a (robot|person|human)|real|alive|human)"
    love: "i (love|like) you"
    praise: "well done|good (job|robot)|you're (great|clever|the best)"
  noise:
    Moo: cow
    Woof woof: "dog|puppy"
    Meow: "cat|kitten"
    Baa: "sheep|lamb"
    Oink oink: pig
    Quack quack: duck
    Neigh: horse
    Roar: "lion|tiger"
    Ribbit: frog
    Cluck cluck: "hen|chicken"

rules:
  sided: "{number:sides} sided"

intents:
  chat:
    - "{topic}"
  abilities:
    - "[tell me] what [else|things] (can you|you can) do|what can i (say|ask [you])|how can you help [me]|what can you help [me] with|help"
  flip_coin:
    - "(flip|toss) (a|the|another) coin|heads or tails|coin (flip|toss)"
  roll_die:
    - "(roll|throw) [a|the|some|another|{number:dice}] [<sided>] (die|dice) [with {number:sides} sides]"
    - "roll [a|{number:dice}] d {number:sides}"
  tell_joke:
    - "(<tell>|do you know|got) (a|any|another) [good|funny] joke[s]|(say|tell me) something funny|make me laugh"
  another:
    - "[tell me] (another [one]|one more)|(roll|flip|toss) [it] again"
  rock_paper_scissors:
    - "[play] rock paper scissors"
  animal_noise:
    - "what (noise|sound) (does|do) [a|the] {noise}[s] make|what (does|do) [a|the] {noise}[s] say"
  spell:
    - "(spell [out]|how (do (you|i)|to) spell|what's the spelling of) (a word|[the word] {text:word})"
    - "how is {name:word} (spelt|spelled)"

answers:
  which_word:
    - "{label:word}"

points_elsewhere: '(?i)^(it|that|this|them)$'
hands: [Rock, Paper, Scissors]
jokes:
  - Why don't I ever go for a walk? I looked left, I looked right, and I still had no legs.
  - Why did the timer leave the party early? It had only come for five minutes.
  - What did my neck say to my head? One good turn deserves another.
  - Why do I never win an argument with the kettle? It just lets off steam and switches off.
  - Why was the shopping list so cheerful? Nothing on it stayed ticked off for long.
  - Why am I so bad at hide and seek? You say my name, and I light up.

replies:
  hello: Hello!
  good_morning: Good morning!
  good_afternoon: Good afternoon!
  good_evening: Good evening!
  fine: I'm fine, thank you.
  thanks: You're welcome.
  my_name: I'm {name}.
  abilities: You can say things like {examples}.
  quoted: '"{words}"'
  here: Yes, I'm listening.
  home: Welcome home!
  leaving: See you later. Take care!
  a_robot: I'm a robot, and my name is {name}.
  love: That's kind. I like having you around.
  praise: Thank you!
  heads: Heads.
  tails: Tails.
  rolled: I rolled {rolls}.
  rolled_several: I rolled {rolls}, which makes {total}.
  dice_range: I can roll 1 to {dice} dice, with 2 to {sides} sides.
  rock_paper_scissors: One, two, three. {hand}!
  noise: "{noise}!"
  which_word: Which word?
  spelt: "That's {letters}."
