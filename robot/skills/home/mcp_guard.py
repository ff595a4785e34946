"""The same guard on Home Assistant's own MCP tools, whose HassTurnOff unlocks a lock."""

import re
from collections.abc import Collection
from contextlib import closing
from dataclasses import replace
from typing import Any

from robot.core.answers import Answer, Json, NeedsYes
from robot.core.errors import ToolError
from robot.core.secrets import secret
from robot.core.server_key import key_for
from robot.core.services import Asker, Voice
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import Function, Tool
from robot.language import Locale
from robot.language.grammar.text import key_of
from robot.skills.home import guard
from robot.skills.home.api import HomeError
from robot.skills.home.devices import Device
from robot.skills.home.house import Devices, House
from robot.skills.home.orders import can
from robot.skills.home.settings import HomeSettings
from robot.skills.home.tools import is_not_for_now
from robot.skills.home.wording import say_names

_OF_HOME_ASSISTANT = re.compile(r"(^|__)(Hass[A-Z]|GetLiveContext)")
_CHANGES_NO_DEVICE = re.compile(
    r"(Get[A-Z]|Hass(\w*Get|List|ShoppingList|Broadcast|\w*Timer))\w*"
    r"|(todo_|calendar_)?get_(items|events)"
)
_OPENS_NOTHING = re.compile(r"Hass(StopMoving|Light|Climate|Fan|Humidifier|Media|Vacuum|SetVolume)")
_AIMED = ("HassTurnOn", "HassTurnOff", "HassToggle", "HassSetPosition")
_SECURED_BY = {"HassTurnOn": "lock", "HassTurnOff": "cover"}


def vet(settings: Settings, server: str, listed: Collection[str], tools: list[Tool]) -> list[Tool]:
    if not any(map(_OF_HOME_ASSISTANT.search, listed)):
        return tools
    # Only the desk has a voice, so needing it keeps a tool from Slack.
    desk: dict[str, type] = {} if "home" in settings.slack.allow else {"_desk": Voice}
    needs = {"_asker": Asker, "_locale": Locale, **desk}
    return [replace(t, function=_guarded(settings, server, t), needs=needs) for t in tools]


def _guarded(settings: Settings, server: str, tool: Tool) -> Function:
    name = tool.name.rpartition("__")[2]

    async def run(_asker: Asker, _locale: Locale, _desk: object = None, **arguments: Any) -> Any:
        try:
            if not _CHANGES_NO_DEVICE.fullmatch(name):
                at_risk = await in_thread(_at_risk, settings, server, name, arguments)
                _check(settings.table(HomeSettings), _asker, _locale, at_risk)
        except ToolError as refusal:  # the model might say "Done" all the same
            return Answer({"error": str(refusal)}, str(refusal), must_say=True)
        return await tool.function(**arguments)

    return run


def _check(home: HomeSettings, asker: Asker, locale: Locale, at_risk: list[Device] | None) -> None:
    if at_risk is None or at_risk:
        names = say_names(locale, at_risk) if at_risk else locale.say("home.something")
        guard.require_leave(home, asker, locale, locale.say("home.may_let_in", names=names))
    elif not asker.confirmed and is_not_for_now(locale, asker.heard):
        raise NeedsYes(locale.say("home.shall_i_now"))


def _at_risk(settings: Settings, server: str, tool: str, arguments: Json) -> list[Device] | None:
    """What the call could open. None if that cannot be told."""
    if _OPENS_NOTHING.match(tool):
        return []
    url = settings.mcp.servers[server].url
    home = HomeSettings(url=url) if url else settings.table(HomeSettings)
    its_own = f"MCP_{server.upper().replace('-', '_')}_TOKEN"
    token = secret(its_own) if url else key_for("HOME_TOKEN", home.url)
    try:
        with closing(House(home, token if home.url else "")) as house:
            devices = house.survey()
            reached = _reached(devices, tool, arguments)
            return reached and [d for d in reached if guard.lets_in(house, devices, d, "turn_on")]
    except HomeError:
        return [] if tool in _AIMED and _is_plainly_for_lamps(arguments) else None


def _reached(devices: Devices, tool: str, arguments: Json) -> list[Device] | None:
    if script := devices.get(f"script.{tool.removeprefix('_')}"):
        return [script]
    if tool not in _AIMED:
        return None  # such as the administrator's, which can call any action
    exposed = [device for device in devices.values() if device.exposed]
    aimed = [device for device in exposed if _is_aimed_at(device, arguments)]
    aimed = aimed or [device for device in exposed if _may_be_named(device, arguments)]
    movable = [device for device in aimed if tool != "HassSetPosition" or can(device, "percent")]
    return [device for device in movable if device.domain != _SECURED_BY.get(tool)]


def _is_aimed_at(device: Device, arguments: Json) -> bool:
    places = (*device.label.places, *device.label.place_ids)
    facts = {
        "name": (*device.names, device.id, "all"),
        "area": places,
        "floor": places,
        "domain": device.domain,
        "device_class": device.device_class,
    }
    asked = {key: _keys(arguments.get(key)) for key in facts}
    return all(not asked[key] or asked[key] & _keys(own) for key, own in facts.items())


def _may_be_named(device: Device, arguments: Json) -> bool:
    """Home Assistant also makes up names of its own, from an entity's and its device's."""
    names = _keys(device.names)
    return any(said in own or own in said for said in _keys(arguments.get("name")) for own in names)


def _is_plainly_for_lamps(arguments: Json) -> bool:
    if domains := _keys(arguments.get("domain")):
        return domains <= {"light", "fan"}
    return guard.names_a_lamp(str(arguments.get("name")))


def _keys(value: object) -> set[str]:
    """Models send one text, a list, or null."""
    values = value if isinstance(value, list | tuple) else [value]
    return {key_of(str(each)) for each in values if each is not None} - {""}
