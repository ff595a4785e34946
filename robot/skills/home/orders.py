"""What each kind of device can be told, and the service that does it."""

from dataclasses import dataclass
from typing import Literal

from robot.core.answers import Json
from robot.skills.home.devices import Device

Action = Literal[
    "on", "off", "open", "close", "lock", "unlock", "arm", "disarm",
    "percent", "brighter", "dimmer", "degrees", "warmer", "cooler",
]  # fmt: skip

BRIGHTNESS_STEP_PERCENT = 20
DIMMEST_PERCENT = 5  # "dimmer" never ends in the dark

_SWITCH = {"on": "turn_on", "off": "turn_off"}
_RELAY = _SWITCH | {"open": "turn_on"}
_BUTTON = {"on": "press", "open": "press"}
_SERVICES: dict[str, dict[str, str]] = {
    **dict.fromkeys(("group", "humidifier", "media_player", "remote", "water_heater"), _SWITCH),
    **dict.fromkeys(("switch", "input_boolean", "script"), _RELAY),
    **dict.fromkeys(("button", "input_button"), _BUTTON),
    "alarm_control_panel": {
        **dict.fromkeys(("arm", "on"), "alarm_arm_away"),
        **dict.fromkeys(("disarm", "off"), "alarm_disarm"),
    },
    "climate": _SWITCH | dict.fromkeys(("degrees", "warmer", "cooler"), "set_temperature"),
    "cover": {"open": "open_cover", "close": "close_cover", "percent": "set_cover_position"},
    "fan": _SWITCH | {"percent": "set_percentage"},
    "light": _SWITCH | dict.fromkeys(("percent", "brighter", "dimmer"), "turn_on"),
    "lock": {"lock": "lock", "close": "lock", "unlock": "unlock", "open": "unlock"},
    "scene": {"on": "turn_on"},
    "vacuum": {"on": "start", "off": "return_to_base"},
    "valve": {
        **dict.fromkeys(("open", "on"), "open_valve"),
        **dict.fromkeys(("close", "off"), "close_valve"),
    },
}
_LEVELS = {
    "climate": "temperature",
    "cover": "position",
    "fan": "percentage",
    "light": "brightness_pct",
}
_RELATIVE = ("brighter", "dimmer", "warmer", "cooler")


@dataclass(frozen=True)
class Order:
    domain: str
    service: str
    level: float | None = None

    @property
    def full_name(self) -> str:
        return f"{'homeassistant' if self.domain == 'group' else self.domain}.{self.service}"

    def data(self, ids: list[str]) -> Json:
        return {"entity_id": ids} | (
            {} if self.level is None else {_LEVELS[self.domain]: self.level}
        )


def can(device: Device, action: str) -> bool:
    if action not in _SERVICES.get(device.domain, ()):
        return False
    if device.domain == "light" and action not in _SWITCH:
        return device.attributes.get("supported_color_modes") != ["onoff"]
    return action not in ("warmer", "cooler") or device.attributes.get("temperature") is not None


def order_for(device: Device, action: Action, value: float | None = None) -> Order:
    """`value` is the level or, for a relative action, the step."""
    level = value if action in ("percent", "degrees") else None
    if action in _RELATIVE:
        level = _stepped(device, 1 if action in ("brighter", "warmer") else -1, value)
    if level is not None and device.domain != "climate":
        level = round(level)
    return Order(device.domain, _SERVICES[device.domain][action], level)


def order_back(device: Device) -> Order | None:
    """What returns it to the state that it has now. Undoing never opens or starts anything."""
    if device.domain == "light" and (percent := device.brightness_percent):
        return order_for(device, "percent", percent)
    if device.domain in ("light", "switch", "input_boolean", "fan") and device.state in _SWITCH:
        return Order(device.domain, _SWITCH[device.state])
    return None


def _stepped(device: Device, way: int, step: float | None) -> float:
    if device.domain == "climate":
        return float(device.attributes["temperature"]) + way * abs(step or 1)
    if not (now := device.brightness_percent):
        return 100 if way > 0 else BRIGHTNESS_STEP_PERCENT
    level = now + way * abs(step or BRIGHTNESS_STEP_PERCENT)
    return min(max(level, min(now, DIMMEST_PERCENT)), 100)
