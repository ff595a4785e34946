"""Changing and reading the home. Only entity ids and levels are sent, never anyone's words."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, Call, Json, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.home import guard
from robot.skills.home.api import Cause, HomeError
from robot.skills.home.devices import Device
from robot.skills.home.finding import Finder, Found
from robot.skills.home.house import Devices, House
from robot.skills.home.orders import Action, Order, can, order_back, order_for
from robot.skills.home.wording import ask_which, say_names, say_order, say_states

MOST_LISTED = 40  # for the model, whose context is small

Plan = dict[Order, list[Device]]


@built_in(announce=True, trivial=True, stores=True, takes_names=True)
def control_home(
    house: House,
    asker: Asker,
    locale: Locale,
    device: str,
    action: Action,
    value: float | None = None,
) -> Answer:
    """Change a device in the home, now.

    Args:
        device: As "desk lamp", "office lights" or "all lights".
        value: For percent and degrees.
    """
    with faults_in_words(locale):
        devices = house.look()
        chosen = _choose(house, _exposed(devices), locale, device, action)
        absent = [each for each in chosen if each.state == "unavailable"]
        missing = locale.say("home.unavailable", names=say_names(locale, absent)) if absent else ""
        if not (present := _worth_changing(chosen, action)):
            raise ToolError(missing)
        _check_level(locale, present, action, value)
        plan = _plan((order_for(each, action, value), each) for each in present)
        ids = [each.id for each in present]
        exact = Call("control_home", {"device": ",".join(ids), "action": action, "value": value})
        question = _say(locale, "shall", plan)
        is_guarded = _lets_in(house, devices, plan)
    if is_guarded:
        if any(order.domain not in ("lock", "cover", "alarm_control_panel") for order in plan):
            question = say_sentences(locale, [locale.say("home.hidden_risk"), question])
        guard.require_leave(house.settings, asker, locale, question, exact)
    elif asker.by_model and is_not_for_now(locale, asker.heard):
        raise NeedsYes(question, exact)
    said = say_sentences(locale, [_carry_out(house, locale, plan), missing])
    undo = _undoing(house, locale, [] if is_guarded else present)
    return Answer({"changed": ids, "result": said}, said, must_say=is_guarded, undo=undo)


@built_in(trivial=True)
def read_home(
    house: House,
    locale: Locale,
    device: str = "",
    state: Annotated[str | None, SkipJsonSchema()] = None,
) -> Answer:
    """Read a device, sensor or area of the home or, with no arguments, list them."""
    with faults_in_words(locale):
        devices = _exposed(house.look())
    if device.strip():
        if not (found := Finder(devices, locale, house.settings.area).find(device)):
            raise _unknown(locale, device, devices)
        devices = found.devices
    listed: Json = {"devices": [_brief(each) for each in devices[:MOST_LISTED]]}
    if len(devices) > MOST_LISTED:
        listed["notice"] = f"There are {len(devices)}. Ask for an area or a kind."
    return Answer(listed, say_states(locale, devices, state) or locale.say("home.nothing_exposed"))


def find_for(
    house: House, devices: Sequence[Device], locale: Locale, phrase: str, action: str
) -> Found | None:
    """Among those that can do it. A bare area means its lights, or its heating."""
    able = [device for device in devices if can(device, action)]
    is_for_climate = action in ("degrees", "warmer", "cooler", "heat", "cool")
    usual = ("climate",) if is_for_climate else ("light",)
    return Finder(able, locale, house.settings.area, usual).find(phrase)


def is_not_for_now(locale: Locale, heard: str) -> bool:
    plain = heard.casefold().replace("’", "'")
    return any(re.search(pattern, plain) for pattern in locale.of("home")["not_now"])


@contextmanager
def faults_in_words(locale: Locale) -> Iterator[None]:
    try:
        yield
    except HomeError as error:
        raise ToolError(locale.say(f"home.{error.cause}")) from None


def _exposed(devices: Devices) -> list[Device]:
    return [device for device in devices.values() if device.exposed]


def _choose(
    house: House, devices: list[Device], locale: Locale, phrase: str, action: Action
) -> list[Device]:
    if found := find_for(house, devices, locale, phrase, action):
        if not found.is_clear:
            raise ToolError(ask_which(locale, found.devices))
        return found.devices
    if unable := Finder(devices, locale).find(phrase):
        raise ToolError(locale.say("home.cannot", names=say_names(locale, unable.devices)))
    raise _unknown(locale, phrase, devices)


def _unknown(locale: Locale, phrase: str, devices: list[Device]) -> ToolError:
    key = "home.unknown" if devices else "home.nothing_exposed"
    return ToolError(locale.say(key, name=phrase[:80]))


def _worth_changing(devices: list[Device], action: Action) -> list[Device]:
    """Dimming a room lights no lamp that was off."""
    present = [device for device in devices if device.state != "unavailable"]
    lit = [device for device in present if device.state == "on"]
    return lit if lit and action in ("brighter", "dimmer", "faster", "slower") else present


def _check_level(
    locale: Locale, devices: list[Device], action: Action, value: float | None
) -> None:
    for device in devices if action in ("percent", "degrees") else ():
        low, high = device.attributes.get("min_temp", 0), device.attributes.get("max_temp", 100)
        if value is None or not low <= value <= high:
            raise ToolError(
                locale.say("home.range", name=device.name, low=f"{low:g}", high=f"{high:g}")
            )


def _plan(orders: Iterable[tuple[Order, Device]]) -> Plan:
    plan: Plan = {}
    for order, device in orders:
        plan.setdefault(order, []).append(device)
    return plan


def _lets_in(house: House, devices: Devices, plan: Plan) -> bool:
    steps = ((device, order.service) for order, some in plan.items() for device in some)
    return any(guard.lets_in(house, devices, *step) for step in steps)


def _say(locale: Locale, table: str, plan: Plan) -> str:
    return say_sentences(locale, [say_order(locale, table, *step) for step in plan.items()])


def _carry_out(house: House, locale: Locale, plan: Plan) -> str:
    done: Plan = {}
    for order, devices in plan.items():
        try:
            house.call(order.full_name, order.data([device.id for device in devices]))
        except HomeError as error:
            # The home may have acted before the line was cut, so the call is not sent again.
            key = "home.unsure" if error.cause is Cause.DOWN else f"home.{error.cause}"
            raise ToolError(
                say_sentences(locale, [_say(locale, "done", done), locale.say(key)])
            ) from None
        done[order] = devices
    return _say(locale, "done", done)


def _undoing(house: House, locale: Locale, before: list[Device]) -> Callable[[], str]:
    """Even where it must fail, so that "undo" does not reach past this to an older change."""
    plan = _plan((order, device) for device in before if (order := order_back(device)))

    def undo() -> str:
        if not plan:
            raise ToolError(locale.say("home.refused"))
        return _carry_out(house, locale, plan)

    return undo


def _brief(device: Device) -> str:
    unit = device.attributes.get("unit_of_measurement", "")
    levels = ("current_temperature", "temperature", "current_position", "percentage")
    facts = [f"{key} {device.attributes[key]}" for key in levels if device.attributes.get(key)]
    facts += [f"{device.brightness_percent}%"] if device.brightness_percent else []
    where = " in ".join(filter(None, (device.domain, device.area)))
    return ", ".join([f"{device.name} ({where}): {device.state}{unit}", *facts])
