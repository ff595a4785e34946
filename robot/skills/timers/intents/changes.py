"""Changing the time, the days, the length or the label of what is set."""

from dataclasses import replace
from datetime import date, datetime, time

from robot.core.services import Asker
from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.timers.entries import Entry, EntryKind, only_resembles
from robot.skills.timers.intents.asking import ask_which, begins_a_request, nothing, on_entries
from robot.skills.timers.intents.cancelling import one_day_of
from robot.skills.timers.intents.choosing import names_some
from robot.skills.timers.intents.parts import (
    DAYS,
    HALF,
    LENGTH,
    TIME,
    corrected,
    given,
    measured,
    slots_of,
    split,
    without,
)
from robot.skills.timers.intents.retiming import retimed
from robot.skills.timers.intents.whose import own_first
from robot.skills.timers.phrases import say_entry
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.when import When


def change(match: Match) -> Command | None:
    """The words up to the slot `to` say which one, and the rest say how it is to be."""
    which, *wanted = split(match, "to")
    if "or_set" in match and not match.waiting:
        which = given(which, ("or_set", True))
    return _change(given(which, *(("wanted", corrected(part).slots) for part in wanted)))


to_when = change


@on_entries
def _change(match: Match, entries: list[Entry]) -> Command | None:
    new_timer = match.get("kind") == EntryKind.TIMER and not names_some(match)
    if "or_set" in match and (new_timer or not entries):  # "make the timer five minutes"
        return None
    if not entries:
        return nothing(match) if "kind" in match else None
    wanted = replace(match, slots=match.get("wanted", ()))
    if not (entries := own_first(match, [entry for entry in entries if suits(wanted, entry)])):
        return None
    if len(entries) > 1:
        return ask_which(match, _change, entries)
    (entry,) = entries
    if not wanted.slots:
        timer = entry.kind is EntryKind.TIMER
        return match.ask("to_when", "timers.how_long" if timer else "timers.to_when")
    return _if_sure(match, entry, _changed(match, read_for(wanted, entry), entry))


@on_entries
def rename(match: Match, entries: list[Entry]) -> Command | None:
    if match.fits("name", "unread") or match.fits("name", "is_no_name"):
        return None
    if not entries:
        return nothing(match) if "kind" in match else None
    if len(entries := own_first(match, entries)) > 1:
        return ask_which(match, rename, entries)
    if "name" not in match:
        return match.ask("to_what", "timers.to_what")
    return _if_sure(match, entries[0], call("rename_timer", id=entries[0].id, label=match["name"]))


def to_what(match: Match) -> Command | None:
    return None if begins_a_request(match, "name") else rename(match)


def suits(wanted: Match, entry: Entry) -> bool:
    """A timer has no time of day, and an alarm no length."""
    said = read_for(wanted, entry)
    if "new_unit" in said:
        return False
    if entry.kind is EntryKind.TIMER:
        return not slots_of(said, TIME | HALF | DAYS)
    if moments.is_contradictory(said):
        return False
    return bool(entry.length_s) or "duration" not in said or "shift" in said or "from_now" in said


def read_for(wanted: Match, entry: Entry) -> Match:
    """A bare "six" is minutes to a timer, and o'clock to an alarm."""
    if entry.length_s:
        return measured(wanted, entry.set_for_s)
    if (number := wanted.get("amount")) is None:
        return wanted
    as_minutes = [("hour", entry.time.hour), ("minute", number)]  # "no, fifty", of 7:15
    as_time = as_minutes if number > 24 and entry.time.minute else [("hour", number)]
    return given(without(wanted, LENGTH), *as_time)


def _changed(match: Match, wanted: Match, entry: Entry) -> Command:
    if entry.length_s and "shift" in wanted:
        return call("extend_timer", seconds=wanted["duration"] * int(wanted["shift"]), id=entry.id)
    if entry.length_s and "duration" in wanted:
        return call("extend_timer", seconds=wanted["duration"], id=entry.id, restart=True)
    if moments.names_a_time(wanted) and not moments.times_said(wanted):
        return match.reply("timers.bad_time")
    try:
        if day := _only_day(match, wanted, entry):
            return _just_once(wanted, entry, day)
        return call("set_reminder", **retimed(wanted, entry), id=entry.id)
    except (ValueError, OverflowError):
        return match.reply("timers.bad_day")


def _only_day(match: Match, wanted: Match, entry: Entry) -> date | None:
    """The one day of a repeat that is to differ, as in "move tomorrow's alarm to eight"."""
    if not entry.repeat or slots_of(wanted, {"repeat", "cycle", "but"}):
        return None
    if day := one_day_of(match, entry):
        return day
    day = one_day_of(wanted, entry) if moments.names_a_time(wanted) else None
    return day if day and entry.falls_on(day) else None


def _just_once(wanted: Match, entry: Entry, day: date) -> Command:
    """Skip that day of the repeat, and set another in its place."""
    due = datetime.combine(day, entry.time, entry.due.tzinfo)
    once = retimed(wanted, replace(entry, due=due, when=When(entry.time, str(day))))
    when = When(time.fromisoformat(once["time"]), once["day"] or "")
    if when.after(wanted.now, wanted.services[Schedule].zone) <= wanted.now:
        return wanted.reply("timers.past")
    owner = None if entry.owner == wanted.services[Asker].speaker else entry.owner
    setting = call("set_reminder", **once, label=entry.label or None, owner=owner)
    return Command(setting.calls + call("cancel_timers", ids=(entry.id,), day=str(day)).calls)


def _if_sure(match: Match, entry: Entry, command: Command) -> Command:
    guessed = "label" in match and only_resembles(entry.label, match["label"])
    # Of two calls, the first would have run by the time that the second asked about the owner.
    if not (command.calls and (guessed or (entry.anothers and len(command.calls) > 1))):
        return command
    name = say_entry(match.locale, "name", entry, match.now.date())
    return match.confirm(match.locale.say("timers.ask_change", name=name), command)
