"""How much of the chosen entries a request cancels, and whether to ask first."""

from datetime import date

from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.wording import say_sentences
from robot.skills.timers.cancelling import Cancellation
from robot.skills.timers.entries import Entry, EntryKind, only_resembles
from robot.skills.timers.intents.choosing import day_meant, names_some
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.when import When


def cancellation(match: Match, entries: list[Entry]) -> Command | None:
    days = [one_day_of(match, entry) for entry in entries if entry.repeat]
    day = min(filter(None, days), default=None)
    entries = [entry for entry in entries if not day or entry.falls_on(day)]
    ids = tuple(entry.id for entry in entries)
    command = call("cancel_timers", ids=ids, day=day and str(day))
    plan = Cancellation.of(match.locale, match.now.date(), entries, day)
    if _may_mean_a_ring(match, entries):
        sentences = [match.locale.say("timers.nothing_ringing"), plan.question()]
        question = say_sentences(match.locale, sentences)
    elif _may_take_too_much(match, plan):
        question = plan.question()
    else:
        return command
    return match.confirm(question, call("cancel_timers", **plan.arguments))


def one_day_of(match: Match, entry: Entry) -> date | None:
    """The one day of a repeat that is meant. None if it is the whole repeat."""
    one_day = "skip" in match or "upcoming" in match
    if _may_be_the_whole_week(match, entry) and not one_day:
        return None
    if day := day_meant(match, entry):
        return day
    # "Monday's alarm" sounds just like "Mondays alarm".
    said = moments.repeat_said(match)
    if len(said) == 1 and not entry.cycle:
        zone = match.services[Schedule].zone
        return When(entry.time, said[0]).after(match.now, zone).astimezone(zone).date()
    return entry.due.date() if one_day else None


def _may_be_the_whole_week(match: Match, entry: Entry) -> bool:
    """As "my Monday alarm", of one that rings on Mondays only."""
    if "next" in match or "day" in match:
        return False
    named = moments.repeat_said(match) or match.each("weekday")
    return len(named) == 1 and tuple(named) == entry.repeat


def _may_mean_a_ring(match: Match, entries: list[Entry]) -> bool:
    """A bare "stop the alarm" is what people say to a sound, whatever made it."""
    waiting = any(entry.kind is not EntryKind.TIMER and entry.left_s > 0 for entry in entries)
    if "hush" not in match or not waiting:
        return False
    if "among" in match:  # "which one?" did not say that it was to be cancelled
        return any(entry.repeat for entry in entries) and not moments.names_a_day(match)
    return not names_some(match)


def _may_be_another_kind(match: Match, entry: Entry) -> bool:
    """As a reminder at six is, for "the six o'clock alarm". Its label would leave no doubt."""
    kinds = match.each("kind")
    if not kinds or "label" in match:
        return False
    return entry.kind not in kinds or (entry.may_be_reminder and EntryKind.REMINDER not in kinds)


def _may_take_too_much(match: Match, plan: Cancellation) -> bool:
    if "unsure" in match or (match.get("all") == "both" and len(plan.entries) > 2):
        return True
    if "label" in match and any(only_resembles(e.label, match["label"]) for e in plan.entries):
        return True
    if any(_may_be_another_kind(match, entry) for entry in plan.entries):
        return True
    by_interval = any(entry.when and entry.when.is_by_interval for entry in plan.skipped)
    if by_interval and not moments.names_a_day(match):  # "the next one" is not the whole day's
        return True
    said = tuple(moments.repeat_said(match))
    return any(
        _may_be_the_whole_week(match, entry) or said not in ((), entry.repeat)
        for entry in plan.gone
        if entry.repeat
    )
