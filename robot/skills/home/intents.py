"""Orders and questions, matched against the names that the home gave earlier."""

import re
from dataclasses import replace
from typing import get_args

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.skills.home.devices import Device
from robot.skills.home.finding import Finder, Found
from robot.skills.home.house import House
from robot.skills.home.orders import Action
from robot.skills.home.tools import find_for, is_not_for_now
from robot.skills.home.wording import are_twins, ask_which


def order(match: Match) -> Command | None:
    """An `action` slot lists what its verb may mean, as "turn up" is brighter or warmer."""
    phrase = _joined(match, "what", "noun", "where")
    if House not in match.services:
        return None
    for action in _actions(match, phrase):
        if found := find_for(match.services[House], _known(match), match.locale, phrase, action):
            return _for_now(match, phrase, _order_for(match, phrase, found, action))
    if not ("action" in match and _is_plainly_a_device(match, phrase, "plain_order")):
        return None
    # The tool looks afresh, and says whether the home is down or has no such thing.
    attempt = _control(match, phrase, match["action"].split()[0])
    return _for_now(match, "", replace(attempt, guess=True))


def bare_order(match: Match) -> Command | None:
    """With no verb, any sentence could end in "on", so the name must be known if any is."""
    command = order(match)
    return None if command and command.guess and _known(match) else command


def two_orders(match: Match) -> Command | None:
    pairs = zip(match.each("action"), match.each("what"), strict=True)
    both = [order(replace(match, slots=(("action", verb), ("what", what)))) for verb, what in pairs]
    sure = [each for each in both if each and each.calls and not each.guess]
    return replace(sure[0], calls=sure[0].calls + sure[1].calls) if len(sure) == 2 else None


def order_it(match: Match) -> Command | None:
    """About the devices of the exchange before."""
    return _if_known(order, match, what=_last_named(match))


def order_too(match: Match) -> Command | None:
    """The order before, for other devices."""
    if not (last := match.just_called("control_home")):
        return None
    action, value = last.arguments.get("action"), last.arguments.get("value")
    if action not in get_args(Action) or not isinstance(value, int | float | None):
        return None  # a model's arguments may be anything
    return _if_known(order, match, action=action, value=value)


def order_warmth(match: Match) -> Command | None:
    """ "Make it warmer" names nothing."""
    return order_it(match) or _if_known(order, match, what=match.locale.of("home")["warmth"])


def which(match: Match) -> Command | None:
    """`among` holds the ids that were offered."""
    among = [device for device in _known(match) if device.id in match["among"]]
    found = Found(among) if "all" in match else Finder(among, match.locale).find(match["choice"])
    if not (found and found.devices):
        return None
    ids = ",".join(device.id for device in found.devices)
    return _order_for(match, ids, found, match["meant"])


def tell_state(match: Match) -> Command | None:
    if House not in match.services:
        return None
    phrase = _joined(match, "what", "measure", "where")
    command = call("read_home", device=phrase, state=match.get("state"))
    usual = ("light",) if match.get("state") in ("on", "off") else ()
    finder = Finder(_known(match), match.locale, match.services[House].settings.area, usual)
    if finder.find(phrase):
        return command
    is_plain = "state" in match and _is_plainly_a_device(match, phrase, "homely")
    return replace(command, guess=True) if is_plain else None


def tell_of_it(match: Match) -> Command | None:
    return _if_known(tell_state, match, what=_last_named(match))


def _last_named(match: Match) -> str:
    last = match.just_called("control_home") or match.just_called("read_home")
    phrase = last.arguments.get("device") if last else None
    return phrase if isinstance(phrase, str) else ""


def _if_known(intent: Handler, match: Match, **slots: object) -> Command | None:
    """A vague sentence is ours only if, with these slots, it is about devices that we know."""
    command = intent(replace(match, slots=(*match.slots, *slots.items())))
    return None if not command or command.guess else command


def _actions(match: Match, phrase: str) -> list[str]:
    """Merely switched on, an air conditioner may heat when it was asked to cool."""
    actions: list[str] = match.get("action", "degrees percent").split()
    modes = match.locale.of("home")["modes"].items()
    named = [mode for mode, words in modes if re.search(words, phrase.casefold())]
    return named + actions if "on" in actions else actions


def _known(match: Match) -> list[Device]:
    house: House = match.services[House]
    return house.known or []


def _joined(match: Match, *slots: str) -> str:
    return " ".join(match[slot] for slot in slots if slot in match)


def _order_for(match: Match, phrase: str, found: Found, action: str) -> Command:
    if found.is_clear:
        return _control(match, phrase, action)
    question = ask_which(match.locale, found.devices)
    if are_twins(found.devices):
        return Command(reply=question)
    known = ("among", [each.id for each in found.devices]), ("meant", action)
    value = ("value", match.get("value"))
    return replace(match, slots=(*known, value)).ask_in_words("which", question)


def _control(match: Match, phrase: str, action: str) -> Command:
    value = match.get("value")
    level = None if value is None else float(value)
    command = call("control_home", device=phrase, action=action, value=level)
    return replace(command, open_ended=True)  # "... in ten minutes" may follow a pause


def _for_now(match: Match, name: str, command: Command) -> Command | None:
    """By all that was said: the matcher may have dropped a part, or read it as another request."""
    heard = match.services[Asker].heard or match.heard
    return None if is_not_for_now(match.locale, heard.replace(name, "", 1)) else command


def _is_plainly_a_device(match: Match, phrase: str, signs: str) -> bool:
    words = match.locale.of("home")
    has_signs = re.search(words[signs], match.heard.casefold())
    return bool(has_signs) and not re.search(words["not_a_device"], phrase.casefold())
