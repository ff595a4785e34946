"""Listing, cancelling, lengthening and pausing what is already set."""

from dataclasses import replace

from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.language.wording import say_day
from robot.skills.timers.bell import MISSED_AFTER_S
from robot.skills.timers.entries import Entry, EntryKind, has_words
from robot.skills.timers.intents.asking import ask_which, ids_of, nothing, on_entries
from robot.skills.timers.intents.cancelling import cancellation
from robot.skills.timers.intents.choosing import names_some
from robot.skills.timers.intents.parts import given
from robot.skills.timers.intents.whose import own_first, telling
from robot.skills.timers.schedule import Schedule

SNOOZE_S = 5 * 60
ABOUT_THE_RING_S = 30  # for this long after a ring, "stop the alarm" means that ring and no other


@on_entries
def show(match: Match, entries: list[Entry]) -> Command | None:
    if "kind" not in match:  # "how long is left?"
        entries = [entry for entry in entries if entry.length_s]
    return telling(match, entries) if entries else nothing(match)


@on_entries
def agenda(match: Match, entries: list[Entry]) -> Command | None:
    if entries := [entry for entry in entries if entry.kind is not EntryKind.TIMER]:
        return telling(match, entries)
    try:
        day = say_day(match.locale, moments.day_said(match) or match.now.date(), match.now.date())
    except ValueError:
        return match.reply("timers.bad_day")
    reply = match.reply(
        "timers.nothing_then" if moments.half_said(match) else "timers.nothing_on", day=day
    )
    return replace(reply, guess=True)  # a model may have a calendar


@on_entries
def cancel(match: Match, entries: list[Entry]) -> Command | None:
    if "kind" not in match and not entries:  # "delete the blue one"
        return None
    if _means_the_ring(match, entries):
        return call("control", action="stop")
    if not (entries := own_first(match, entries)):
        return nothing(match)
    if len(entries) > 1 and "all" not in match:
        return ask_which(match, cancel, entries)
    return cancellation(match, entries)


@on_entries
def extend(match: Match, entries: list[Entry]) -> Command | None:
    ringing = [entry for entry in entries if -MISSED_AFTER_S < entry.left_s <= 0]
    timers = [entry for entry in ringing[:1] or entries if entry.length_s]
    if "less" not in match and (_is_about_the_ring(match) or (ringing and not timers)):
        return snooze(match)
    if not timers:
        if "kind" not in match:  # "add five minutes" may be about anything
            return None
        return match.reply("timers.not_a_timer") if entries else nothing(match)
    if len(timers) > 1:
        return ask_which(match, extend, timers)
    if (seconds := moments.seconds_said(match)) is None:
        return match.ask("how_much", "timers.how_much")
    return call("extend_timer", seconds=-seconds if "less" in match else seconds, id=timers[0].id)


how_much = extend


@on_entries
def restart(match: Match, entries: list[Entry]) -> Command | None:
    if not (timers := [entry for entry in entries if entry.kind is EntryKind.TIMER]):
        return nothing(match) if match.get("kind") == EntryKind.TIMER else None
    if len(timers) > 1:
        return ask_which(match, restart, timers)
    seconds = match.get("duration", timers[0].set_for_s)
    return call("extend_timer", seconds=seconds, id=timers[0].id, restart=True)


def snooze(match: Match) -> Command | None:
    seconds = moments.seconds_said(match)
    return call("extend_timer", seconds=SNOOZE_S if seconds is None else seconds, snooze=True)


@on_entries
def pause(match: Match, entries: list[Entry]) -> Command | None:
    resume = "resume" in match
    if not resume and _ringing(match) and not names_some(match):
        return call("control", action="stop")
    if not (timers := [entry for entry in entries if entry.length_s]):
        if "kind" not in match:  # "pause the music"
            return None
        return match.reply("timers.cannot_pause") if entries else nothing(match)
    timers = [timer for timer in timers if timer.paused == resume] or timers
    if len(timers) > 1 and "all" not in match and timers[0].paused == resume:
        return ask_which(match, pause, timers)
    return call("pause_timers", ids=ids_of(timers), resume=resume or None)


@on_entries
def run_on(match: Match, entries: list[Entry]) -> Command | None:
    """Words such as "start the timer", which mean "resume" only while one is paused."""
    paused = [entry for entry in entries if entry.paused]
    return pause(given(match, ("resume", True))) if paused else None


@on_entries
def which_one(match: Match, entries: list[Entry]) -> Command | None:
    if not entries:
        return None
    action: Handler = match["action"]
    return action(match)


def is_over_a_ring(match: Match) -> bool:
    return _is_about_the_ring(match) or bool(_ringing(match))


def _ringing(match: Match) -> list[Entry]:
    return [e for e in match.services[Schedule].read() if -MISSED_AFTER_S < e.left_s <= 0]


def _means_the_ring(match: Match, entries: list[Entry]) -> bool:
    """Whether "stop the alarm" is about what rings or has just rung, and not about the schedule."""
    if "hush" not in match and "cancel" not in match:
        return False
    if not (ringing := {entry.id for entry in _ringing(match)}):
        return _is_about_the_ring(match)
    if entries and ringing.issuperset(ids_of(entries)):
        return any(entry.repeat for entry in entries)  # cancelling the others silences them
    return "all" not in match and not names_some(match)


def _is_about_the_ring(match: Match) -> bool:
    rung = match.services[Schedule].just_rang(ABOUT_THE_RING_S)
    if "label" in match:
        return any(has_words(label, match["label"]) for _, label in rung)
    return bool(rung) and "all" not in match and not names_some(match)
