"""Devices, their states and what was done to them, worded for speech."""

from collections.abc import Sequence

from robot.language import Locale
from robot.language.wording import say_list, say_sentences
from robot.skills.home.devices import Device
from robot.skills.home.orders import Order

MOST_NAMED = 4

_OPENINGS = ("door", "garage_door", "opening", "window")
_AS_ASKED = {"armed": "armed_", "open": "opening", "closed": "closing"}
_EXCEPTIONS = {
    "off": ("on",),
    "closed": ("open",),
    "locked": ("unlocked", "open", "jammed"),
    "armed": ("disarmed",),
}


def say_names(locale: Locale, devices: Sequence[Device], joint: str = "and") -> str:
    if len(devices) > MOST_NAMED:
        are_lights = all(device.domain == "light" for device in devices)
        return locale.say("home.lights" if are_lights else "home.devices", count=len(devices))
    return say_list(locale, [_name(locale, device, devices) for device in devices], joint)


def say_order(locale: Locale, table: str, order: Order, devices: Sequence[Device]) -> str:
    """`table` is "done" or "shall"."""
    key = order.mode or order.service
    if order.level is not None:
        key = "degrees" if order.domain == "climate" else "percent"
    elif order.domain in ("scene", "script") and key == "turn_on":
        key = "start"
    sentence: str = locale.of("home")["replies"][table][
        key.removesuffix("_valve").removesuffix("_cover")
    ]
    return sentence.format(names=say_names(locale, devices), level=f"{order.level or 0:g}")


def ask_which(locale: Locale, devices: Sequence[Device]) -> str:
    if len(devices) > MOST_NAMED:
        return locale.say("home.which_area")
    if are_twins(devices):
        return locale.say("home.twins", count=len(devices), name=devices[0].name)
    return locale.say("home.which", names=say_names(locale, devices, "or"))


def are_twins(devices: Sequence[Device]) -> bool:
    return len({(device.names, device.area) for device in devices}) == 1


def say_states(locale: Locale, devices: Sequence[Device], asked: str | None) -> str:
    if asked and len(devices) > 1:
        return _say_which_are(locale, devices, asked)
    if asked and len(devices) == 1 and devices[0].domain == "climate":
        return _say_plainly(locale, devices[0].name, devices[0])
    sentences = [_say_state(locale, device, devices) for device in devices[:MOST_NAMED]]
    if (more := len(devices) - MOST_NAMED) > 0:
        sentences.append(locale.say("home.more", count=more))
    return say_sentences(locale, sentences)


def _say_which_are(locale: Locale, devices: Sequence[Device], asked: str) -> str:
    """Whoever asks whether the doors are locked must hear of the one that is not."""
    so = _say_those(locale, devices, asked)
    exceptions = [_say_those(locale, devices, state) for state in _EXCEPTIONS.get(asked, ())]
    none = locale.say("home.none_is", state=_state_word(locale, asked))
    return say_sentences(locale, [*exceptions, so]) or none


def _say_those(locale: Locale, devices: Sequence[Device], state: str) -> str:
    so = [each for each in devices if _state(each).startswith((state, _AS_ASKED.get(state, state)))]
    if not so:
        return ""
    names = [_name(locale, device, devices) for device in so]
    said = say_list(locale, names) if len(so) <= 2 * MOST_NAMED else say_names(locale, so)
    key = "home.is" if len(so) == 1 else "home.are"
    return say_sentences(locale, [locale.say(key, name=said, state=_state_word(locale, state))])


def _say_state(locale: Locale, device: Device, among: Sequence[Device]) -> str:
    name, attributes = _name(locale, device, among), device.attributes
    if device.state in ("unavailable", "unknown"):
        return locale.say("home.unavailable", names=name)
    if device.brightness_percent:
        return locale.say("home.lit", name=name, level=device.brightness_percent)
    if (now := attributes.get("current_temperature")) is not None and device.domain == "climate":
        target = attributes.get("temperature")
        key = "home.reads" if target is None else "home.reads_and_aims"
        reading = locale.say(key, name=name, now=_number(now), target=_number(target))
        is_off = _say_plainly(locale, name, device) if device.state == "off" else ""
        return say_sentences(locale, [is_off, reading])
    if unit := attributes.get("unit_of_measurement"):
        return locale.say(
            "home.is",
            name=name,
            state=locale.say("home.measure", value=_number(device.state), unit=unit),
        )
    return _say_plainly(locale, name, device)


def _say_plainly(locale: Locale, name: str, device: Device) -> str:
    return locale.say("home.is", name=name, state=_state_word(locale, _state(device)))


def _state(device: Device) -> str:
    if device.domain == "binary_sensor" and device.device_class in _OPENINGS:
        return {"on": "open", "off": "closed"}.get(device.state, device.state)
    if device.domain == "binary_sensor" and device.device_class == "lock":
        return {"on": "unlocked", "off": "locked"}.get(device.state, device.state)
    is_running = device.domain in ("climate", "media_player") and device.state not in (
        "off", "standby", "unavailable", "unknown",
    )  # fmt: skip
    return "on" if is_running else device.state


def _state_word(locale: Locale, state: str) -> str:
    words: dict[str, str] = locale.of("home")["replies"]["states"]
    return words.get("armed" if state.startswith("armed") else state, state.replace("_", " "))


def _number(value: object) -> str:
    try:
        return str(round(float(str(value)), 1)).removesuffix(".0")
    except ValueError:
        return str(value)


def _name(locale: Locale, device: Device, among: Sequence[Device]) -> str:
    if device.area and sum(other.name == device.name for other in among) > 1:
        return locale.say("home.in_area", name=device.name, area=device.area)
    return device.name
