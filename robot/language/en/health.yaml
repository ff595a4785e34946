# The page's Health.
checks_title: Checks
check_again: Check again
checking: Checking…
all_well: Nothing has failed.
to_mend: "To mend: {names}."
list_joiner: ", "
others: Passed or skipped ({count})
statuses: {ok: Fine, warn: Warning, fail: Failed, skip: Skipped}
checks:  # a skill's check goes by the title of its settings or its panel
  settings: Settings
  computer: Computer
  power: Power
  clock: Clock
  disk: Disk
  models: Models
  service: Service
  groups: Rights
  servos: Servos
  pins: Light and button
  camera: Camera
  self-test: Self-test
  recogniser: Recogniser
  microphone: Microphone
  speaker: Speaker
  loop: Hearing itself
  llm: Language model
  page: Page
  slack: Slack
restart: Restart the robot

downloads_title: Downloads
download_stages:
  fetched: Ready
  fetching: "{done} of about {total} MB"
  absent: Not here yet, about {total} MB
no_downloads: No model is needed.

turns_title: Where the time went
no_turns: The last ten turns will show here.
seconds: "{seconds} s"
spans:  # each ends at the stage of that name
  heard: Recognising
  committed: Waiting for the end
  recalled: Recalling
  asked: Preparing
  first_token: Waiting for the model
  written: Writing the reply
  first_sound: Making the voice

servos_title: Servo calibration
servos_help: >-
  The head moves as you press. Left and right are the robot's own. If a servo buzzes, or anything
  touches or pulls, come back 5°. Two minutes with no press undo it all.
axes:
  pan:
    title: Pan
    invert: Direction
    invert_help: “Show” should turn it to its own left. If not, reverse it.
    trim_deg: Straight ahead
    min_deg: Right limit
    max_deg: Left limit
    less: "{degrees}° to its right"
    more: "{degrees}° to its left"
  tilt:
    title: Tilt
    invert: Direction
    invert_help: “Show” should tip it down. If not, reverse it.
    trim_deg: Level
    min_deg: Upper limit
    max_deg: Lower limit
    less: "{degrees}° up"
    more: "{degrees}° down"
show: Show
reverse: Reverse
unset: Not set
keep: Save calibration
cancel: Cancel
kept: The calibration is saved.
kept_unsaved: It holds until the next start. Nothing was saved, since the servos are simulated.

backup_title: Backup
backup_help: >-
  Memory, alarms, lists and people, in one file. Settings and keys are not in it.
  `robot restore FILE` brings it back.
backup: Download a backup
backup_not_here: >-
  A backup holds all that the household has said, so it is not sent over plain HTTP. Open this page
  on the robot's own computer, through an SSH tunnel, or over HTTPS.
