"""Listing, cancelling and changing the timers, alarms and reminders that are already set."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from robot.core.errors import RobotError
from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.skills.timers.bell import MISSED_AFTER_S
from robot.skills.timers.entries import Entry, EntryKind, has_words
from robot.skills.timers.intents.cancelling import cancellation
from robot.skills.timers.intents.choosing import chosen, ids_just_mentioned, names_some
from robot.skills.timers.phrases import say_which
from robot.skills.timers.schedule import Schedule

SNOOZE_S = 5 * 60
ABOUT_THE_RING_S = 30  # for this long after a ring, "stop the alarm" means that ring and no other


def _on_entries(handle: Callable[[Match, list[Entry]], Command | None]) -> Handler:
    """Gives `handle` the entries that the request names."""

    @wraps(handle)
    def guarded(match: Match) -> Command | None:
        if Schedule not in match.services:
            return None
        try:
            return handle(match, chosen(match, match.services[Schedule].read()))
        except RobotError:
            return match.reply("timers.broken")

    return guarded


@_on_entries
def show(match: Match, entries: list[Entry]) -> Command | None:
    if "kind" not in match:  # "how long is left?"
        entries = [entry for entry in entries if entry.length_s]
    return call("list_timers", ids=_ids(entries)) if entries else _nothing(match)


@_on_entries
def cancel(match: Match, entries: list[Entry]) -> Command | None:
    if _means_the_ring(match, entries):
        return call("control", action="stop")
    if not entries:
        return _nothing(match)
    if len(entries) > 1 and "all" not in match:
        return _ask_which(match, "cancel", entries)
    return cancellation(match, entries)


def cancel_it(match: Match) -> Command | None:
    """What was just set or asked about. With no such thing, "cancel" is "stop"."""
    stop = call("control", action="stop")
    if match.waiting or not (ids := ids_just_mentioned(match)):
        return stop
    if match.previous[-1].name == "extend_timer" and "it" not in match:
        return call("undo")  # "add five minutes... cancel that"
    try:
        if _is_about_the_ring(match) or _ringing(match):
            return stop
    except RobotError:
        return match.reply("timers.broken")
    return cancel(replace(match, slots=(*match.slots, ("among", ids))))


@_on_entries
def extend(match: Match, entries: list[Entry]) -> Command | None:
    ringing = [entry for entry in entries if -MISSED_AFTER_S < entry.left_s <= 0]
    timers = [entry for entry in ringing[:1] or entries if entry.length_s]
    if "less" not in match and (_is_about_the_ring(match) or (ringing and not timers)):
        return snooze(match)
    if not timers:
        if "kind" not in match:  # "add five minutes" may be about anything
            return None
        return match.reply("timers.not_a_timer") if entries else _nothing(match)
    if len(timers) > 1:
        return _ask_which(match, "extend", timers)
    if (seconds := moments.seconds_said(match)) is None:
        return match.ask("how_much", "timers.how_much")
    return call("extend_timer", seconds=-seconds if "less" in match else seconds, id=timers[0].id)


how_much = extend


@_on_entries
def restart(match: Match, entries: list[Entry]) -> Command | None:
    if not (timers := [entry for entry in entries if entry.kind is EntryKind.TIMER]):
        return _nothing(match) if match.get("kind") == EntryKind.TIMER else None
    if len(timers) > 1:
        return _ask_which(match, "restart", timers)
    seconds = match.get("duration", timers[0].set_for_s)
    return call("extend_timer", seconds=seconds, id=timers[0].id, restart=True)


def snooze(match: Match) -> Command | None:
    seconds = moments.seconds_said(match)
    return call("extend_timer", seconds=SNOOZE_S if seconds is None else seconds, snooze=True)


def pause(match: Match) -> Command | None:
    return match.reply("timers.cannot_pause") if match["kind"] == EntryKind.TIMER else None


@_on_entries
def which_one(match: Match, entries: list[Entry]) -> Command | None:
    if not entries:
        return None
    return {"cancel": cancel, "extend": extend, "restart": restart}[match["action"]](match)


def _ask_which(match: Match, action: str, entries: list[Entry]) -> Command:
    asked = replace(match, slots=(*match.slots, ("action", action), ("among", _ids(entries))))
    return asked.ask_in_words("which_one", say_which(match.locale, entries, match.now.date()))


def _ringing(match: Match) -> list[Entry]:
    return [e for e in match.services[Schedule].read() if -MISSED_AFTER_S < e.left_s <= 0]


def _means_the_ring(match: Match, entries: list[Entry]) -> bool:
    """Whether "stop the alarm" is about what rings or has just rung, and not about the schedule."""
    if "hush" not in match and "cancel" not in match:
        return False
    if not (ringing := {entry.id for entry in _ringing(match)}):
        return _is_about_the_ring(match)
    if entries and ringing.issuperset(_ids(entries)):
        return any(entry.repeat for entry in entries)  # cancelling the others silences them
    return "all" not in match and not names_some(match)


def _is_about_the_ring(match: Match) -> bool:
    rung = match.services[Schedule].just_rang(ABOUT_THE_RING_S)
    if "label" in match:
        return any(has_words(label, match["label"]) for _, label in rung)
    return bool(rung) and "all" not in match and not names_some(match)


def _nothing(match: Match) -> Command | None:
    if "kind" not in match and "label" in match:  # "how long is left in the film?"
        return None
    if names_some(match):
        return match.reply("timers.no_such")
    kinds = set(match.each("kind")) or {EntryKind.TIMER}
    return match.reply(f"timers.no_{kinds.pop()}" if len(kinds) == 1 else "timers.none")


def _ids(entries: list[Entry]) -> tuple[int, ...]:
    return tuple(entry.id for entry in entries)
