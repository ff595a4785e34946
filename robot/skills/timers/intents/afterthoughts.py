"""Short sentences that lean on the turn before: "no, fifty", "and another for ten"."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from math import copysign

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.skills.timers.entries import Entry, EntryKind, only_resembles
from robot.skills.timers.intents import changes, schedule, taking_back
from robot.skills.timers.intents.asking import on_entries
from robot.skills.timers.intents.choosing import ids_just_mentioned
from robot.skills.timers.intents.parts import corrected, measured
from robot.skills.timers.intents.retiming import retimed
from robot.skills.timers.intents.timers import start_timer

_SETTING = ("set_timer", "set_reminder", "extend_timer")
_CHANGING = ("extend_timer", "pause_timers", "rename_timer", "cancel_timers")


def _about_the_last(handle: Callable[[Match], Command | None]) -> Handler:
    """`handle` finds those that the turn before told of in the slot `among`."""

    @wraps(handle)
    def guarded(match: Match) -> Command | None:
        # In "wake me at six, and pause it", "it" is not the turn before's.
        sets_its_own = re.search(match.locale.of(match.skill)["sets_one"], match.heard)
        if match.waiting or sets_its_own or not (ids := ids_just_mentioned(match)):
            return None
        return handle(replace(match, slots=(("among", ids), *match.slots)))

    return guarded


change_it = _about_the_last(changes.change)
rename_it = _about_the_last(changes.rename)
pause_it = _about_the_last(schedule.pause)


@_about_the_last
def drop_it(match: Match) -> Command | None:
    """Vaguer than "cancel it", so it counts only straight after the setting."""
    just_set = match.just_called("set_timer") or match.just_called("set_reminder")
    return taking_back.cancel_it(match) if just_set else None


@_about_the_last
def correct(match: Match) -> Command | None:
    if not any(match.just_called(tool) for tool in _SETTING):
        return None
    last = match.just_called("extend_timer")
    if not last or last.arguments.get("restart"):
        return changes.change(match)
    # "Add five minutes... no, ten" is about what was added.
    added_s = last.arguments["seconds"]
    wanted = measured(match, abs(added_s))
    if "duration" not in wanted or last.arguments.get("snooze"):
        return changes.change(match)
    more_s = copysign(wanted["duration"], added_s) - added_s
    return call("extend_timer", seconds=more_s, id=last.arguments.get("id")) if more_s else None


@_about_the_last
def another(match: Match) -> Command | None:
    if not (match.just_called("set_timer") or match.just_called("set_reminder")):
        return None
    newest = replace(match, slots=(("among", match["among"][-1:]), ("wanted", corrected(match))))
    return _another(newest)


@on_entries
def _another(match: Match, entries: list[Entry]) -> Command | None:
    wanted: Match = match["wanted"]
    if not entries or not changes.suits(wanted, entries[0]):
        return None
    entry = entries[0]
    said = changes.read_for(wanted, entry)
    if said.fits("label", "unread"):
        return None
    if entry.kind is EntryKind.TIMER:
        return start_timer(said)
    label = said.get("label", entry.label) or None
    owner = (
        entry.owner if label == entry.label and "owner" in match.previous[-1].arguments else None
    )
    if "duration" in said:
        return call("set_timer", seconds=said["duration"], label=label, reminder=True, owner=owner)
    try:
        return call("set_reminder", **retimed(said, entry), label=label, owner=owner)
    except ValueError:
        return None


def and_that_one(match: Match) -> Command | None:
    """After "how long on the rice?", "and the eggs?"."""
    return schedule.show(match) if match.just_called("list_timers") else None


def and_that_day(match: Match) -> Command | None:
    """After "what's on tomorrow?", "and Saturday?"."""
    if match.waiting:
        return None
    if match.just_called("list_timers"):
        return schedule.agenda(match)
    asker: Asker = match.services[Asker]
    # To say that a day is empty takes no call, but neither does other talk.
    command = schedule.agenda(match) if asker.last_exchange and not asker.last_calls else None
    return command and replace(command, guess=True)


@on_entries
def that_one_instead(match: Match, entries: list[Entry]) -> Command | None:
    """After a change to the wrong one, "no, the egg one"."""
    last = next(filter(None, map(match.just_called, _CHANGING)), None)
    if not last or len(entries) != 1 or match.waiting:
        return None
    was_done = isinstance(last.result, list) or last.result.keys() & {"id", "cancelled"}
    if not was_done or len(match.previous) > 1 or last.arguments.get("snooze"):
        return None
    (entry,) = entries
    if entry.repeat or ("label" in match and only_resembles(entry.label, match["label"])):
        return None
    which = (
        {"ids": (entry.id,)} if last.name in ("pause_timers", "cancel_timers") else {"id": entry.id}
    )
    return Command(call("undo").calls + call(last.name, **last.arguments | which).calls)
