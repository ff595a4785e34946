title: Camera
doings:
  take_picture: Take a picture
  follow_face: Start or stop following

examples: [Follow me., Stop following me.]

rules:
  me: "me|my face"

intents:
  follow:
    - "(follow|track|watch) <me> [around|with your (eyes|head|camera)] [again]"
    - "(start|keep) (following|tracking|watching|looking at) <me> [again]"
    - "keep (your eyes|an eye) on me"
    - "(start|turn on) face tracking"
  stop_following:
    - "(stop|quit) (following|tracking|watching|staring) [<me> [around]]"
    - "(stop|quit) (looking|staring) at me"
    - "(don't|do not) (follow|track|watch) <me> [any more|any longer]"
    - "(stop|turn off) face tracking"
  see:
    - "[<tell>] what ((do|can) you|you [can]) see [in front of you|here]"
    - "can you see me"

replies:
  following: I'll keep my eyes on you.
  not_following: I've stopped following.
  disabled: My camera is off. It can be enabled in my settings.

page:
  title: Camera
  camera_off: It is off. The setting camera.enabled turns it on.
  camera_idle: Pictures are never stored.
  camera_used: In use
  show: Show
  follow: Follow me
  following: Following you
