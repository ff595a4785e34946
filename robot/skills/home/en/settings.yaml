settings:
  title: Home Assistant
  url:
    label: Home Assistant's address
    help: Such as http://homeassistant.local:8123. Leave it empty for none.
    key: Long-lived access token
    wrong: Give an address that starts with http:// or https://.
  area:
    label: Area
    help: Where the robot stands, which “the lights” then means.
