"""What each kind of device can be told, and the service that does it."""

from dataclasses import dataclass
from typing import Literal

from robot.core.answers import Json
from robot.skills.home.devices import Device

Action = Literal[
    "on", "off", "open", "close", "lock", "unlock", "stop", "arm", "disarm",
    "percent", "brighter", "dimmer", "faster", "slower", "degrees", "warmer", "cooler",
    "heat", "cool",
]  # fmt: skip

BRIGHTNESS_STEP_PERCENT = 20
FAN_STEP_PERCENT = 25
DIMMEST_PERCENT = 5  # "dimmer" never ends in the dark

_SWITCH = {"on": "turn_on", "off": "turn_off"}
_RELAY = _SWITCH | {"open": "turn_on"}
_BUTTON = {"on": "press", "open": "press"}
_MODES = ("heat", "cool")
_SERVICES: dict[str, dict[str, str]] = {
    **dict.fromkeys(("group", "humidifier", "media_player", "remote", "water_heater"), _SWITCH),
    **dict.fromkeys(("switch", "input_boolean", "script"), _RELAY),
    **dict.fromkeys(("button", "input_button"), _BUTTON),
    "alarm_control_panel": {
        **dict.fromkeys(("arm", "on"), "alarm_arm_away"),
        **dict.fromkeys(("disarm", "off"), "alarm_disarm"),
    },
    "climate": {
        **_SWITCH,
        **dict.fromkeys(("degrees", "warmer", "cooler"), "set_temperature"),
        **dict.fromkeys(_MODES, "set_hvac_mode"),
    },
    "cover": {
        "open": "open_cover",
        "close": "close_cover",
        "stop": "stop_cover",
        "percent": "set_cover_position",
    },
    "fan": _SWITCH | dict.fromkeys(("percent", "faster", "slower"), "set_percentage"),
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
_WAYS = {"brighter": 1, "dimmer": -1, "warmer": 1, "cooler": -1, "faster": 1, "slower": -1}


@dataclass(frozen=True)
class Order:
    domain: str
    service: str
    level: float | None = None
    mode: str = ""

    @property
    def full_name(self) -> str:
        return f"{'homeassistant' if self.domain == 'group' else self.domain}.{self.service}"

    def data(self, ids: list[str]) -> Json:
        if self.mode:
            return {"entity_id": ids, "hvac_mode": self.mode}
        return {"entity_id": ids} | (
            {} if self.level is None else {_LEVELS[self.domain]: self.level}
        )


def can(device: Device, action: str) -> bool:
    if action not in _SERVICES.get(device.domain, ()):
        return False
    if action in _MODES:
        return action in device.modes
    if device.domain == "light" and action not in _SWITCH:
        return device.attributes.get("supported_color_modes") != ["onoff"]
    return action not in ("warmer", "cooler") or device.attributes.get("temperature") is not None


def order_for(device: Device, action: Action, value: float | None = None) -> Order:
    """`value` is the level or, for a relative action, the step."""
    level = value if action in ("percent", "degrees") else None
    if action in _WAYS:
        level = _stepped(device, _WAYS[action], value)
    if level is not None and device.domain != "climate":
        level = round(level)
    mode = action if action in _MODES else ""
    return Order(device.domain, _SERVICES[device.domain][action], level, mode)


def order_back(device: Device) -> Order | None:
    """What returns it to the state that it has now. Undoing never opens or starts anything."""
    lit_percent = device.brightness_percent if device.domain == "light" else 0
    if percent := lit_percent or _speed_percent(device):
        return order_for(device, "percent", percent)
    if device.domain in ("light", "switch", "input_boolean", "fan") and device.state in _SWITCH:
        return Order(device.domain, _SWITCH[device.state])
    return None


def _stepped(device: Device, way: int, step: float | None) -> float:
    if device.domain == "climate":
        return float(device.attributes["temperature"]) + way * abs(step or 1)
    if device.domain == "fan":
        return _stepped_speed(device, way, step)
    if not (now := device.brightness_percent):
        return 100 if way > 0 else BRIGHTNESS_STEP_PERCENT
    level = now + way * abs(step or BRIGHTNESS_STEP_PERCENT)
    return min(max(level, min(now, DIMMEST_PERCENT)), 100)


def _stepped_speed(fan: Device, way: int, step: float | None) -> float:
    """Rounded down, since Home Assistant takes 67% of three speeds for the third."""
    notch = max(fan.attributes.get("percentage_step") or 0, FAN_STEP_PERCENT)
    notches = round(_speed_percent(fan) / notch) + way * (abs(step) / notch if step else 1)
    return int(min(max(notches, 1) * notch, 100))


def _speed_percent(device: Device) -> int:
    is_turning = device.domain == "fan" and device.state == "on"
    return int(device.attributes.get("percentage") or 0) if is_turning else 0
