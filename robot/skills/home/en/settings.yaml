settings:
  title: Home Assistant
  url:
    label: Home Assistant's address
    help: Such as http://homeassistant.local:8123. Leave it empty for none.
    key: Long-lived access token
    wrong: Start the address with http:// or https://, with no spaces, and no port over 65535.
  area:
    label: Area
    help: Where the robot stands, which “the lights” then means.
