"""Listing, cancelling and changing the timers, alarms and reminders that are already set."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from robot.core.errors import RobotError
from robot.mind.command import Command
from robot.mind.commands import moments
from robot.mind.commands.cancelling import cancellation
from robot.mind.commands.choosing import chosen, ids_just_mentioned, names_some
from robot.mind.commands.request import Handler, Request, call
from robot.timers import Entry, Kind, Schedule
from robot.timers.bell import MISSED_AFTER_S
from robot.timers.entries import has_words
from robot.timers.phrases import say_which

SNOOZE_S = 5 * 60
ABOUT_THE_RING_S = 30  # for this long after a ring, "stop the alarm" means that ring and no other


def _on_entries(handle: Callable[[Request, list[Entry]], Command | None]) -> Handler:
    """Gives `handle` the entries that the request names."""

    @wraps(handle)
    def guarded(request: Request) -> Command | None:
        if Schedule not in request.services:
            return None
        try:
            return handle(request, chosen(request, request.services[Schedule].read()))
        except RobotError:
            return request.reply("timers.broken")

    return guarded


@_on_entries
def show(request: Request, entries: list[Entry]) -> Command | None:
    if "kind" not in request:  # "how long is left?"
        entries = [entry for entry in entries if entry.length_s]
    return call("list_timers", ids=_ids(entries)) if entries else _nothing(request)


@_on_entries
def cancel(request: Request, entries: list[Entry]) -> Command | None:
    if _means_the_ring(request, entries):
        return call("control", action="stop")
    if not entries:
        return _nothing(request)
    if len(entries) > 1 and "all" not in request:
        return _ask_which(request, "cancel", entries)
    return cancellation(request, entries)


def cancel_it(request: Request) -> Command | None:
    """What was just set or asked about. With no such thing, "cancel" is "stop"."""
    stop = call("control", action="stop")
    if request.waiting or not (ids := ids_just_mentioned(request)):
        return stop
    if request.previous[-1].name == "extend_timer" and "it" not in request:
        return call("undo")  # "add five minutes... cancel that"
    try:
        if _is_about_the_ring(request) or _ringing(request):
            return stop
    except RobotError:
        return request.reply("timers.broken")
    return cancel(replace(request, slots=(*request.slots, ("among", ids))))


@_on_entries
def extend(request: Request, entries: list[Entry]) -> Command | None:
    ringing = [entry for entry in entries if -MISSED_AFTER_S < entry.left_s <= 0]
    timers = [entry for entry in ringing[:1] or entries if entry.length_s]
    if "less" not in request and (_is_about_the_ring(request) or (ringing and not timers)):
        return snooze(request)
    if not timers:
        if "kind" not in request:  # "add five minutes" may be about anything
            return None
        return request.reply("timers.not_a_timer") if entries else _nothing(request)
    if len(timers) > 1:
        return _ask_which(request, "extend", timers)
    if (seconds := moments.seconds_said(request)) is None:
        return request.ask("how_much", "timers.how_much")
    return call("extend_timer", seconds=-seconds if "less" in request else seconds, id=timers[0].id)


how_much = extend


@_on_entries
def restart(request: Request, entries: list[Entry]) -> Command | None:
    if not (timers := [entry for entry in entries if entry.kind is Kind.TIMER]):
        return _nothing(request) if request.get("kind") == Kind.TIMER else None
    if len(timers) > 1:
        return _ask_which(request, "restart", timers)
    seconds = request.get("duration", timers[0].set_for_s)
    return call("extend_timer", seconds=seconds, id=timers[0].id, restart=True)


def snooze(request: Request) -> Command | None:
    seconds = moments.seconds_said(request)
    return call("extend_timer", seconds=SNOOZE_S if seconds is None else seconds, snooze=True)


def pause(request: Request) -> Command | None:
    return request.reply("timers.cannot_pause") if request["kind"] == Kind.TIMER else None


@_on_entries
def which_one(request: Request, entries: list[Entry]) -> Command | None:
    if not entries:
        return None
    return {"cancel": cancel, "extend": extend, "restart": restart}[request["action"]](request)


def _ask_which(request: Request, action: str, entries: list[Entry]) -> Command:
    asked = replace(request, slots=(*request.slots, ("action", action), ("among", _ids(entries))))
    return asked.ask_in_words("which_one", say_which(request.locale, entries, request.now.date()))


def _ringing(request: Request) -> list[Entry]:
    return [e for e in request.services[Schedule].read() if -MISSED_AFTER_S < e.left_s <= 0]


def _means_the_ring(request: Request, entries: list[Entry]) -> bool:
    """Whether "stop the alarm" is about what rings or has just rung, and not about the schedule."""
    if "hush" not in request and "cancel" not in request:
        return False
    if not (ringing := {entry.id for entry in _ringing(request)}):
        return _is_about_the_ring(request)
    if entries and ringing.issuperset(_ids(entries)):
        return any(entry.repeat for entry in entries)  # cancelling the others silences them
    return "all" not in request and not names_some(request)


def _is_about_the_ring(request: Request) -> bool:
    rung = request.services[Schedule].just_rang(ABOUT_THE_RING_S)
    if "label" in request:
        return any(has_words(label, request["label"]) for _, label in rung)
    return bool(rung) and "all" not in request and not names_some(request)


def _nothing(request: Request) -> Command | None:
    if "kind" not in request and "label" in request:  # "how long is left in the film?"
        return None
    if names_some(request):
        return request.reply("timers.no_such")
    kinds = set(request.each("kind")) or {Kind.TIMER}
    return request.reply(f"timers.no_{kinds.pop()}" if len(kinds) == 1 else "timers.none")


def _ids(entries: list[Entry]) -> tuple[int, ...]:
    return tuple(entry.id for entry in entries)
