"""The home's exposed devices. The page's buttons call the tool that speech does, with its guard."""

from robot.core.answers import Json
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.skills.home.devices import Device
from robot.skills.home.house import House
from robot.skills.home.orders import Action, Order, can, order_for
from robot.skills.home.tools import control_home, faults_in_words
from robot.skills.home.wording import say_states

# Where two give the same order, as "close" and "lock" do, the earlier names the button.
_BUTTONS: tuple[Action, ...] = (
    "arm",
    "disarm",
    "on",
    "off",
    "lock",
    "unlock",
    "open",
    "close",
    "stop",
    "heat",
    "cool",
)
_LEVELS = ("percent", "degrees")


@built_in()
def list_devices(house: House, locale: Locale) -> list[Json]:
    """It asks the home, so it is no `view`: the page calls it only while the list is unfolded."""
    with faults_in_words(locale):
        exposed = [device for device in house.look().values() if device.exposed]
    exposed.sort(key=lambda device: (not device.area, device.area, device.name))
    return [_row(device, locale) for device in exposed]


def _row(device: Device, locale: Locale) -> Json:
    buttons: dict[Order, Action] = {}
    for action in _BUTTONS:
        if can(device, action):
            buttons.setdefault(order_for(device, action), action)
    return {
        "id": device.id,
        "name": device.name,
        "area": device.area,
        "state": say_states(locale, [device], None),
        "actions": list(buttons.values()),
        "level": next((level for level in _LEVELS if can(device, level)), None),
    }


PANEL = Panel(4, actions=[list_devices, control_home])
