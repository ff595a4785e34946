greetings: hey hi hello okay ok oh um uh
script: "(?:[0-9A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ０-９Ａ-Ｚａ-ｚ]|(?<=\\w)['’])+"  # a run of its letters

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
  'oo|ou|ew': u
  'ay|ai|ey': ei
  'y(?![aeiou])': i
  '(?<=[aeiou])[rhw](?![aeiou])': ''
