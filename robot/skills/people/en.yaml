title: People
doings:
  learn_voice: Learn a voice
  hear_voice: Listen to a voice
  learn_face: Learn a face
  name_faces: See who is there
  look_at_person: Look at someone
  list_people: List the people
  forget_person: Forget someone
  forget_people: Forget everyone

examples: [Learn my voice., Whose voices do you know?]

lists:
  trait:
    voice: voice[s]
    face: face[s]
  refusal:
    given: >-
      <no>|no thanks|forget it|i give up|[maybe] later|another time|i (don't|do not) want to|i'd rather not
      |i (changed|have changed) my mind|i've changed my mind
  again:
    asked: >-
      what|sorry|pardon [me]|[once] again|one more time|come again|say [that|it] again|repeat [that|it|the sentence]
      |what was (that|it|the sentence) [again]|i didn't (hear|catch) (that|it|you)

rules:
  learn: "learn|remember|memorize|memorise|register|enrol|enroll|save|relearn|train [on]|get to know|learn to (know|recognize|recognise)"
  erase: "forget|delete|erase|remove|unlearn"
  know: "know|recognize|recognise"
  unlearn: "unenrol|unenroll|stop (recognizing|recognising|identifying)"
  i_am: "my name is|my name's|i'm|i am|it's|this is|call me"
  traits: "{trait} [and [my] {trait}]"

intents:
  learn_voice:
    - "[<i_am> {name:person} [and]] <learn> (my voice|how i sound|what i sound like) [again]"
    - "<learn> my voice (as|<i_am>) {name:person}"
    - "[i want to|i'd like to] teach you my voice"
    - "(set up|start) voice (recognition|match|training)"
    - "(enrol|enroll|get to know|learn to <know>|start (recognizing|recognising)) me [by [my] voice]"
    - "(recognize|recognise|remember) me by [my] voice"
  learn_theirs:
    - "<learn> {name:person} {trait}"
  learn_face:
    - "[<i_am> {name:person} [and]] <learn> (my face|how i look|what i look like) [again]"
    - "<learn> my face (as|<i_am>) {name:person}"
    - "[i want to|i'd like to] teach you my face"
  name_faces:
    - "[<tell>] who ((do|can) you|you [can]) see [here|in front of you|in the room]"
    - "[<tell>] (who is|who's) (in front of you|in the room|here with me|this)"
  name_known_faces:
    - "[<tell>] (who am i|who i am)"
    - "(do|can) you (<know>|see) (me|my face|anyone|anybody|who this is)"
    - "is (anyone|anybody) (there|here|in front of you)"
  whos_there:
    - "[<tell>] (who is|who's) (there|here|that)"
  follow_person:
    - "(follow|track|watch|keep (your eyes|an eye) on|keep looking at) {name:person}"
  look_at_person:
    - "(do|can) you see {name:person}"
    - "(look (at|for|towards|toward)|turn (to|towards|toward)|face|find|search for) {name:person}"
  list_people:
    - "[<tell>] (whose|which|what) (voices|faces|people) (do you|you|can you) (know|recognize|recognise)"
    - "[<tell>] who (do|can) you (recognize|recognise)"
    - "(who is|who's) (enrolled|registered)"
    - "who do you know"
    - "list [the|your] (voices|faces|people) you know"
  know_them:
    - "(do|can) you <know> {name:person} <traits>"
  forget_everyone:
    - "<erase> (all [of] [the|our|your]|our|every|everyone's|everybody's) <traits> [[that] you know]"
    - "<unlearn> (us|everyone|everybody|people)"
  forget_mine:
    - "<unlearn> (me|my <traits>)"
    - "<erase> my <traits>"
  forget_theirs:
    - "<erase> {name:person} <traits>"
    - "<erase> the <traits> of {name:person}"
    - "(<unlearn>|remove|delete) {name:person} [from [the|your] people [list]]"

answers:
  voice_owner: &name ["[<i_am>] {name:person}", "{refusal}"]
  face_owner: *name
  whom_to_forget: *name
  sentence: ["{text}", "{refusal}", "{again}"]

after_a_name: (?i)['’]s?$
anothers: (?i)^(?!(?:it|that|what|there|let)['’])\S+(?:\s\S+)?['’]s?$
not_a_name: (?i)^(?:yes|yeah|okay|what|who|why|how|where|when|a|an|the|not|i|you)\b

replies:
  voice: voice
  face: face
  your_name: What's your name?
  bad_name: A name needs 1 to {limit} ordinary characters.
  say_it_aloud: I have to hear you for that. Say it to me aloud, or use robot people add.
  no_model: I couldn't load what I need for that. Check the network, or run robot models fetch {model}.
  say_0: "Three sentences, {name}. Say after me: The yellow boat drifted slowly under the old bridge."
  say_1: "Next: My neighbour grows juicy peaches behind her garage."
  say_2: "And last: Five cheerful children were singing on the way home."
  too_short: That was too short. Please say the whole sentence again.
  no_lesson: That took too long. Say "learn my voice" to start again.
  given_up: All right, I'll leave it.
  learned_voice: Thank you, {name}. I know your voice now.
  alike: You sound much like {name}, so I may be unsure which of you is speaking.
  another_voice: That isn't the voice I know as {name}. Use another name, or first say "forget {name}'s voice".
  several_voices: I heard more than one voice. Say "learn my voice" to start again.
  ask_themselves: They have to ask me themselves, by saying "learn my {what}".
  face_me: Look at me, and tell me your name.
  no_camera: My camera is off. It can be enabled in my settings.
  no_extra: To know faces, I need the extra called faces to be installed.
  no_face: I can't see your face clearly. Come closer, look at me, and ask again.
  several_faces: I see more than one face. Ask again when it's just you.
  another_face: That isn't the face I know as {name}. Use another name, or first say "forget {name}'s face".
  face_is_known: I already know that face as {name}. If that's wrong, say "forget {name}'s face".
  learned_face: Thank you, {name}. I know your face now.
  no_faces_yet: I don't know any faces yet. Say "learn my face".
  someone: "{name}"
  i_see: I see {who}.
  see_nobody: I don't see anyone.
  stranger: someone I don't know
  strangers: "{count} people I don't know"
  found: There you are, {name}.
  following: I'll keep my eyes on {name}.
  not_found: I can't see {name}.
  greeting: Hello, {name}.
  unlearned: I've dropped what I just learned of {name}'s {what}.
  known: I know {name}'s {what}.
  outdated: I need to learn {name}'s {what} again.
  nobody: I don't know anyone's voice or face yet.
  not_known: I don't know {name}'s {what}.
  confirm: Shall I forget {name}'s {what} for good?
  forgotten: I've forgotten {name}'s {what}.
  none_known: I don't know anyone's {what}.
  confirm_all: Shall I forget the {what} of {who} for good?
  all_forgotten: I've forgotten the {what} of {who}.
  not_erased: I couldn't erase {name} from {file}. Run robot doctor, then try again.
  fault: I can't read my list of people, so I won't know who is who.
  mended: My list of people was damaged. I may need to learn some voices or faces again.

page:
  title: People
  nobody: Nobody is enrolled.
  known: {voice: Voice, face: Face}
  outdated: {voice: Voice must be learned again, face: Face must be learned again}
  remove: Remove
  forget_voice: Forget voice
  forget_face: Forget face
  look_at: Look at
  follow: Follow
  add: Add a person
  name: Name
  name_first: Type the name first.
  learn_voice: Learn voice
  learn_face: Learn face
  getting_ready: Getting ready…
  look_at_me: Look at the camera…
  no_microphone: Learning a voice needs the robot's microphone, working and not muted.
  if_asleep: If the robot has stopped listening, wake it first.
  give_up: Cancel
