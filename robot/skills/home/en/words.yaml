# Names are compared piece by piece, without what is `unsaid`. These are regular expressions.
piece: '\w+'
unsaid: "\\b((the|this|my) room|the|my|our|all|both|every|any|of|in|on|here|please|scene|script)\\b|['’]s(?= \\w)|(?<=\\w\\w)(?<!s)s\\b"
same: {one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", television: tv, telly: tv, hallway: hall}
joint: '(?i),|\band\b'
every: '\b(all|both|every|everything|any)\b'
many: 's$|s (in|on|of)\b'
fitting: ' (lights?|lamps?|plug|socket|outlet|switch)$'  # which may be left off a name
warmth: temperature
outdoors: '(?i)\b(out(side|doors?)|garden|balcony|fridge|freezer)\b'
modes: {heat: '\bheat(ing)?$', cool: '\b(air ?con\w*|a/?\.?c\.?|cooling)$'}

# If a phrase finds nothing, each of these is tried in place of the others.
synonyms:
  - [living room, lounge, sitting room, front room]
  - [office, study]
  - [garden, backyard, back yard]
  - [basement, cellar]
  - [laundry room, utility room]
  - [coffee machine, coffee maker]
  - [washing machine, washer]
  - [christmas, xmas]

# Home Assistant's domains, or their device classes, and the words for them.
kinds:
  light: [light, lighting]
  fan: [fan]
  climate: [thermostat]
  light fan media_player: [everything, anything]
  cover.blind cover.shade: [blind, shade]
  cover.curtain: [curtain]
  cover.shutter: [shutter]
  cover.window binary_sensor.window: [window]
  lock cover.door binary_sensor.door: [door]
  lock: [lock]
  sensor.temperature climate: [temperature]
  sensor.humidity: [humidity]
# These count only if nothing has the word in its name.
loose_kinds:
  light: [lamp]
  climate.heat climate.heat_cool climate.auto: [heating, heat]
  climate.cool climate.heat_cool: [air conditioning, air conditioner, aircon, ac, cooling]
  cover.garage binary_sensor.garage_door: [garage, garage door]
  alarm_control_panel: [alarm, alarm system, security system, house alarm]
  vacuum: [vacuum, vacuum cleaner, hoover]
  media_player.tv: [tv]

# Any of these makes a request something other than an order for now.
not_now:
  - \b(don'?t|not|never|won'?t|shouldn'?t|mustn'?t|didn'?t|no need|without|except|unless)\b
  - \b(remind|remember|forget|forgot|(be|make) sure|should (i|we)|how (do|to|can)|why|what if)\b
  - \b(later|tomorrow|tonight|soon|yet|when(?! you (get|have) a)|whenever|once|until|before|after(?! that)|while|if(?! you (can|could|would)))\b
  - \b(every|each|this|next|in the) (day|morning|afternoon|evening|night|week|weekend)\b(?! room)
  - \b(mon|tues|wednes|thurs|fri|satur|sun)day|\bat (noon|midnight|sunset|sunrise|dusk|dawn|night|bedtime)\b
  - \bin (\S+ ){1,3}(second|minute|hour|day|moment|while|bit)s?\b|(?<!timer )\bfor (\S+ ){1,3}(second|minute|hour)s?\W*$
  - \bat (\d+(:\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?! ?(%|per ?cent|degree|°))
  - \w's (on|off|out)\b|^(?!.*\b(turn|switch|put|shut|power|flip|flick|pop|mind|have|get)\b).*\b(on|off)\?|^and( the| my)? *\?
  - (?<!\bi )\b(said|says|told|asked)\b|\b(kidding|joking)\b
  - \w .*[,.!] (no|(no,? )?(cancel|stop|undo|scratch)( that| it)?)\W*$
  - \b(timer|alarm|wait|minutes?|hours?)\b.*\b(then|after that)\b

# For a name that is not known: what shows that a device is meant, and what shows that none is.
plain_order: \b(turn|switch)\b.*\b(on|off)\b|\b(dim|brighten|unlock|disarm|lights?|lamps?|garage|thermostat)\b|\block the\b
homely: \b(lights?|lamps?|doors?|garage|heating|thermostat|fans?|blinds|curtains)\b
not_a_device: ",|^(it|that|this|them)\\b|\\b(alarms?|timers?|reminders?|snooze|volume|sound|speakers?|mute|radio|music|songs?|playlists?|podcasts?|shuffle|mode|notifications?|account|lists?|camera|microphone|head|left|right|you|your|yourself|me|i|is|are|was|to|turn|switch|turned|turning|about|no|wait|it's|because|so|quick|mate|love|dear)\\b"

# What the guard reads in a name.
way_in: \b(doors?|gates?|garage|(un)?locks?|latch|buzzer|opener|alarm|(dis)?arm|security)\b
beside_a_way_in: \b(lights?|lamps?|fan|heater|bell|chime|clock|child lock)( \d+)?$
garage_or_gate: \b(garage|gates?)\b
shade: \b(blinds?|curtains?|shades?|awnings?|drapes)\b
