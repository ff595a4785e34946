"""An alarm with what was said about it changed, and the rest as it was."""

from datetime import date, datetime, time, timedelta

from robot.core.answers import Json
from robot.kit import moments
from robot.kit.match import Match
from robot.kit.moments import DAY_MINUTES, NOON, WEEKDAYS
from robot.skills.timers.cycles import Unit
from robot.skills.timers.entries import Entry
from robot.skills.timers.intents import days
from robot.skills.timers.intents.parts import DAYS, given, slots_of, without

NEARBY_MINUTES = 3 * 60  # a move this small may cross midnight


def retimed(said: Match, entry: Entry) -> Json:
    """The arguments of `set_reminder`. Raises ValueError for a time or a day that there is not."""
    days_later, minutes = divmod(_minutes(said, entry), DAY_MINUTES)
    clock = time(*divmod(minutes, 60))
    if _names_new_days(said, entry):
        on = days.days_said(_with_its_days(said, entry), max(days_later, 0), minutes)
    elif entry.repeat:
        on = _same_repeat(said, entry, days_later)
    else:
        on = {"day": _same_day(said, entry, entry.due.date() + timedelta(days_later), clock)}
    return {"time": f"{clock:%H:%M}"} | on


def _minutes(said: Match, entry: Entry) -> int:
    """From the start of the entry's day. With no AM or PM, it is the nearer to its old time."""
    old = entry.time.hour * 60 + entry.time.minute
    if "shift" in said:
        return old + round(float(said["duration"]) / 60) * int(said["shift"])
    if "duration" in said or (days.is_by_interval(said) and not moments.names_a_time(said)):
        due = _from_now(said)
        return (due.date() - entry.due.date()).days * DAY_MINUTES + due.hour * 60 + due.minute
    if not moments.names_a_time(said) and not moments.half_said(said):
        return old
    if not moments.names_a_time(said):  # "no, in the morning"
        said = given(said, ("hour", entry.time.hour % 12 or 12), ("minute", entry.time.minute))
    times = sorted(moments.times_said(said), key=lambda minutes: abs(_step(old, minutes)))
    if not entry.repeat and entry.due.date() == said.now.date() and not moments.names_a_day(said):
        times = [minutes for minutes in times if minutes > days.minutes_now(said)] or times
    if abs(step := _step(old, times[0])) <= NEARBY_MINUTES:
        return times[0] if moments.names_a_day(said) else old + step
    earliest = days.earliest(labelled=bool(entry.label))
    return next((minutes for minutes in times if minutes >= earliest), times[0])


def _from_now(said: Match) -> datetime:
    if "duration" in said:
        return days.after(said.now, timedelta(seconds=said["duration"]))
    return days.after_one_interval(said)


def _step(old: int, new: int) -> int:
    return (new - old + NOON) % DAY_MINUTES - NOON


def _names_new_days(said: Match, entry: Entry) -> bool:
    """Not so "except Sunday", nor "Wednesday" of a reminder for every Tuesday."""
    names = {name for name, _ in slots_of(said, DAYS)} - {"but"}
    return bool(names) and not (names == {"weekday"} and len(entry.repeat) == 1)


def _with_its_days(said: Match, entry: Entry) -> Match:
    """To make it "every other week" keeps its weekdays, and "monthly" its date."""
    keeps_weekdays = days.is_by_interval(said) and entry.when and entry.when.is_by_interval
    if days.lacks_a_weekday(said) or (keeps_weekdays and "repeat" not in said):
        weekdays = entry.repeat or (WEEKDAYS[entry.due.weekday()],)
        return given(said, *(("repeat", day) for day in weekdays))
    if days.lacks_a_date(said):
        return given(
            without(said, {"repeat"}), ("days_ahead", (entry.due.date() - said.now.date()).days)
        )
    return said


def _same_repeat(said: Match, entry: Entry, days_later: int) -> Json:
    kept = said.each("weekday") or [d for d in entry.repeat if d not in moments.excepted(said)]
    if not kept or (days_later and entry.cycle and entry.cycle.nth):
        raise ValueError("no such day")
    repeat = [days.later(day, days_later) for day in kept]
    if not (entry.when and (cycle := entry.cycle)):
        return {"repeat": repeat}
    first = date.fromisoformat(entry.when.day)
    if cycle.unit is Unit.MINUTE:
        first = entry.due.date()
    elif cycle.unit is Unit.WEEK and "weekday" in said:  # the same weeks as before
        first -= timedelta(first.weekday())
    day = str(first + timedelta(days_later))
    return {"repeat": repeat, "day": day, "every": cycle.every, "nth": list(cycle.nth) or None}


def _same_day(said: Match, entry: Entry, day: date, clock: time) -> str | None:
    """None, for the next such time, if no day was ever named and this one will not serve."""
    if "but" in said:
        raise ValueError("it does not repeat")
    if "this_half" in said:
        return None
    named = entry.when and entry.when.day
    past = datetime.combine(day, clock, said.now.tzinfo) <= said.now
    return None if not named and (past or moments.half_said(said)) else str(day)
