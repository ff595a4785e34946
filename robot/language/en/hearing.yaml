greetings: hey hi hello okay ok oh um uh
urgent: stop  # any one word over the robot's own sound may be this
unclear: Sorry, I didn't catch that.

call: ["Hey ", ","]  # how Whisper should write a greeting before the name, and the pause after it

whisper_weight: 1  # in telling the languages of a house apart
script: "(?:[0-9A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ０-９Ａ-Ｚａ-ｚ]|(?<=\\w)['’])+"  # a run of its letters
telling_sounds: 3  # in a row, to suggest a command

# From spelling to rough sounds, in order. Capitals are sounds that have no letter of their own:
# C as in "chin", S as in "shin", T as in "thin". It only has to bring like names together.
sounds:
  "'": ''
  '^(kn|gn)': n
  '^wr': r
  '^x': z
  'wh': w
  'igh': ai
  '(?<=[aeiou])gh': ''
  'ph': f
  'ch(?=[lr])': k
  't?ch': C
  'sh|ti(?=on)': S
  'th': T
  'dg|g(?=e|y)': j
  'c(?=[eiy])': s
  'qu': kw
  'c|q': k
  'x': ks
  '(?<=[aeiou][^aeiou])e(?=s?$)|(?<=[aeiou][^aeiou]{2})e$': ''
  'ee|ea|ie': i
  'au|aw(?![aeiou])': o
  'ou(?=[dnt])|ow(?=[dn])': au
  'oo|ou|ew': u
  'ay|ai|ey': ei
  'y(?![aeiou])': i
  '(?<=[aeiou])[rhw](?![aeiou])': ''

# Regular expressions over Vosk's text. Line breaks are ignored.
# It makes these of noise. They are dropped if that leaves a command.
vosk_strays: '^(the )+|( the)+$'
# The second group gets a capital, without which the memory takes it for no name.
vosk_names: "(?i)^((?:(?:hi|hello) )?(?:i'm|i am|(?:you can )?call me) )(\\w+)$"
# These always apply, in order.
vosk_rewrites:
  '^the( the)*$': ''
  ? |-
    ^(the )+(?=(what|what's|who|who's|when|where|where's|why|how|which|is|are|do|does|did|can you|could|would|will you
    |i|i'm|it's|please|tell|hey|yes|no|okay)\b)
  : ''
  # It writes whichever of two like words is commoner, even where only a number fits.
  ? |-
    \b(for|at|in|add|by|another|about|past) (too?|for|ate|won)
    (?= (oh|ten|fifteen|twenty|thirty|forty|fifty|o'clock|[ap] ?m|and a half|more|(second|minute|hour|day|week|degree)s?)\b)
  : '\1 #\2'
  '#too?': two
  '#for': four
  '#ate': eight
  '#won': one
  '\bi\b': I
