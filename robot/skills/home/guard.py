"""What could let someone in. It goes by the devices that a call reaches, never by who asked."""

import re
import unicodedata
from collections.abc import Iterator

from robot.core.answers import Call, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.settings import languages
from robot.language import Locale
from robot.skills.home.devices import Device
from robot.skills.home.house import Devices, House
from robot.skills.home.settings import HomeSettings

_SECURING = ("lock", "close_cover", "alarm_arm_away")
_SHADES = ("awning", "blind", "curtain", "damper", "shade", "shutter")
_WIRED_TO_ANYTHING = ("switch", "input_boolean", "button", "input_button", "script", "scene")


def lets_in(house: House, devices: Devices, device: Device, service: str) -> bool:
    if service in _SECURING:
        return False
    return any(each is None or is_a_way_in(each) for each in _reach(house, devices, device, set()))


def is_a_way_in(device: Device) -> bool:
    if device.domain == "cover":
        if device.device_class:
            return device.device_class not in _SHADES or _is_called(device, "garage_or_gate")
        return not _is_called(device, "shade")
    if device.domain in _WIRED_TO_ANYTHING:
        return any(_has(name, "way_in") and not names_a_lamp(name) for name in device.names)
    return device.domain in ("lock", "alarm_control_panel")


def names_a_lamp(name: str) -> bool:
    """Or the like: a "Garage light" opens no garage."""
    return _has(name, "beside_a_way_in")


def require_leave(
    settings: HomeSettings, asker: Asker, locale: Locale, question: str, call: Call | None = None
) -> None:
    """Returns only if the owner allows it and the person has just said yes."""
    if not settings.allow_unlocking:
        raise ToolError(locale.say("home.guarded"))
    if not asker.confirmed:
        raise NeedsYes(question, call)


def _reach(
    house: House, devices: Devices, device: Device, seen: set[str]
) -> Iterator[Device | None]:
    """The device, and all that it drives. None stands for what cannot be seen."""
    seen.add(device.id)
    yield None if device.domain == "automation" else device
    ids = device.members
    if device.domain == "script":
        if not (script := house.look_into(device.id)):
            yield None
            return
        ids = script.ids
        yield from (each for each in devices.values() if each.label.place_ids & script.place_ids)
    for member in ids:
        if member in devices and member not in seen:
            yield from _reach(house, devices, devices[member], seen)


def _is_called(device: Device, words: str) -> bool:
    return any(_has(name, words) for name in device.names)


def _has(name: str, words: str) -> bool:
    """A name may be in any language, whichever the request was in."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("_", " ").strip()
    return any(re.search(Locale(each).of("home")[words], plain) for each in languages())
