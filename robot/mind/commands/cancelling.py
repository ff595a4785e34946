"""How much of the chosen entries a request cancels, and whether to ask first."""

from datetime import date

from robot.locales.wording import say_sentences
from robot.mind.command import Command
from robot.mind.commands import moments
from robot.mind.commands.choosing import day_meant, names_some
from robot.mind.commands.request import Request, call
from robot.timers import Entry, Kind, Schedule
from robot.timers.cancelling import Cancellation
from robot.timers.entries import only_resembles
from robot.timers.when import When


def cancellation(request: Request, entries: list[Entry]) -> Command | None:
    days = [_day_to_skip(request, entry) for entry in entries if entry.repeat]
    day = min(filter(None, days), default=None)
    entries = [entry for entry in entries if not day or entry.falls_on(day)]
    ids = tuple(entry.id for entry in entries)
    command = call("cancel_timers", ids=ids, day=day and str(day))
    plan = Cancellation.of(request.locale, request.now.date(), entries, day)
    if _may_mean_a_ring(request, entries):
        sentences = [request.locale.say("timers.nothing_ringing"), plan.question()]
        question = say_sentences(request.locale, sentences)
    elif _may_take_too_much(request, plan):
        question = plan.question()
    else:
        return command
    return request.confirm(question, call("cancel_timers", **plan.arguments))


def _day_to_skip(request: Request, entry: Entry) -> date | None:
    """The one day of a repeat that is meant. None if it is the whole repeat."""
    one_day = "skip" in request or "upcoming" in request
    if _may_be_the_whole_week(request, entry) and not one_day:
        return None
    if day := day_meant(request, entry):
        return day
    # "Monday's alarm" sounds just like "Mondays alarm".
    said = moments.repeat_said(request)
    if len(said) == 1:
        zone = request.services[Schedule].zone
        return When(entry.time, said[0]).after(request.now, zone).astimezone(zone).date()
    return entry.due.date() if one_day else None


def _may_be_the_whole_week(request: Request, entry: Entry) -> bool:
    """As "my Monday alarm", of one that rings on Mondays only."""
    if "next" in request or "day" in request:
        return False
    named = moments.repeat_said(request) or request.each("weekday")
    return len(named) == 1 and tuple(named) == entry.repeat


def _may_mean_a_ring(request: Request, entries: list[Entry]) -> bool:
    """A bare "stop the alarm" is what people say to a sound, whatever made it."""
    waiting = any(entry.kind is not Kind.TIMER and entry.left_s > 0 for entry in entries)
    if "hush" not in request or not waiting:
        return False
    if "among" in request:  # "which one?" did not say that it was to be cancelled
        return any(entry.repeat for entry in entries) and not moments.names_a_day(request)
    return not names_some(request)


def _may_take_too_much(request: Request, plan: Cancellation) -> bool:
    if request.get("all") == "both" and len(plan.entries) > 2:
        return True
    if "label" in request and any(only_resembles(e.label, request["label"]) for e in plan.entries):
        return True
    said = tuple(moments.repeat_said(request))
    return any(
        _may_be_the_whole_week(request, entry) or said not in ((), entry.repeat)
        for entry in plan.gone
        if entry.repeat
    )
