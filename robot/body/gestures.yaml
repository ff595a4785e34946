# Each frame is [pan, tilt, seconds]: an offset in degrees from where the head is looking, and
# the least time to take. The last frame is held, so all but `sleep` end at [0, 0].

on_request:
  nod: [[0, 14, 0.25], [0, -5, 0.3], [0, 12, 0.3], [0, 0, 0.3]]
  shake: [[16, 0, 0.25], [-16, 0, 0.35], [13, 0, 0.35], [-10, 0, 0.3], [0, 0, 0.3]]
  look_around: [[40, -8, 0.9], [35, 4, 0.5], [-40, -8, 1.4], [-35, 4, 0.5], [0, 0, 0.9]]
  dance: [[18, 8, 0.4], [0, -6, 0.3], [-18, 8, 0.4], [0, -6, 0.3], [18, 8, 0.4], [-18, 8, 0.5], [0, 0, 0.4]]
  wake: [[0, -20, 0.7], [8, -16, 0.25], [-8, -16, 0.3], [0, 0, 0.5]]
  sleep: [[0, 15, 0.9], [0, 8, 0.3], [0, 35, 1.4]]

# Small and short, since the microphone is listening.
attend: [[0, -5, 0.15], [0, 0, 0.25]]

sway: [[2, -1, 0.6], [-1, 1.5, 0.5], [-2.5, -1, 0.7], [1, 1, 0.5], [-1, -2, 0.6], [1.5, 0.5, 0.7]]
