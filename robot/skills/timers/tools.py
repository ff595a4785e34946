"""Timers, alarms and reminders."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, Any

from pydantic import BeforeValidator

from robot.core.answers import Answer, Call, Json, NeedsYes
from robot.core.errors import RobotError, ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.kit.moments import WEEKDAYS, Weekday
from robot.language import Locale
from robot.language.wording import say_duration, say_sentences
from robot.skills.timers.cancelling import Cancellation
from robot.skills.timers.entries import Entry, EntryKind, labelled, only_resembles
from robot.skills.timers.limits import (
    MAX_LABEL_CHARS,
    check_day,
    check_length,
    date_of,
    new_label,
    time_of_day,
)
from robot.skills.timers.phrases import MOST_SPOKEN, say_entry, say_left, say_status, say_which
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.undoing import Undoing
from robot.skills.timers.when import When

AnyCaseWeekday = Annotated[Weekday, BeforeValidator(lambda day: str(day).lower())]


def _spoken_faults(function: Callable[..., Answer]) -> Callable[..., Answer]:
    """A fault of the file names its path, which is for the log and not for the ear."""

    @wraps(function)
    def guarded(schedule: Schedule, locale: Locale, *args: Any, **kwargs: Any) -> Answer:
        try:
            return function(schedule, locale, *args, **kwargs)
        except ToolError:
            raise
        except RobotError as error:
            raise ToolError(locale.say("timers.broken")) from error

    return guarded


@built_in(announce=True, trivial=True, stores=True, needs_daemon=True)
@_spoken_faults
def set_timer(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    seconds: float,
    label: str = "",
    reminder: bool = False,
) -> Answer:
    """Start a timer. Use it for every request like "in twenty minutes", reminders included.

    Args:
        label: What it is for, if the person said so.
        reminder: True for "remind me to…", so that cancelling the timers leaves it.
    """
    check_length(locale, seconds)
    label = new_label(schedule, locale, label)
    entry = schedule.add_timer(
        seconds, label, EntryKind.REMINDER if reminder and label else EntryKind.TIMER
    )
    return _confirmed(schedule, locale, asker, entry)


@built_in(announce=True, trivial=True, stores=True, needs_daemon=True)
@_spoken_faults
def set_reminder(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    time: str,
    label: str = "",
    day: str = "",
    repeat: Sequence[AnyCaseWeekday] = (),
) -> Answer:
    """Set an alarm or a reminder for a time of day.

    Args:
        time: HH:MM, 24-hour, local.
        label: What to say; empty for a plain alarm.
        day: today, tomorrow, a weekday or YYYY-MM-DD; empty for the next such time.
        repeat: The days on which it rings every week.
    """
    days = tuple(weekday for weekday in WEEKDAYS if weekday in repeat)
    when = When(time_of_day(locale, time), "" if days else day.strip().lower(), days)
    check_day(locale, when, asker.now, schedule)
    entry = schedule.add_reminder(when, new_label(schedule, locale, label))
    return _confirmed(schedule, locale, asker, entry)


@built_in(trivial=True)
@_spoken_faults
def list_timers(
    schedule: Schedule, locale: Locale, asker: Asker, ids: Sequence[int] = ()
) -> Answer:
    """List the timers, alarms and reminders, with the time left.

    Args:
        ids: Only these.
    """
    entries = [entry for entry in schedule.read() if entry.id in ids or not ids]
    sentences = [say_status(locale, entry, asker.now.date()) for entry in entries[:MOST_SPOKEN]]
    if len(entries) > MOST_SPOKEN:
        sentences.append(locale.say("timers.more", count=len(entries) - MOST_SPOKEN))
    say = say_sentences(locale, sentences) or locale.say("timers.no_such" if ids else "timers.none")
    return Answer([_data(entry) for entry in entries], say)


@built_in(announce=True, trivial=True, stores=True)
@_spoken_faults
def cancel_timers(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    label: str = "",
    ids: Sequence[int] = (),
    day: str = "",
) -> Answer:
    """Cancel timers, alarms or reminders: one by its label, or any by the ids from list_timers.

    Args:
        day: today, tomorrow, a weekday or YYYY-MM-DD, to skip a repeat on that day alone.
    """
    entries = _chosen(schedule.read(), locale, asker, label, ids)
    only_on = date_of(locale, day, asker.now, schedule) if day.strip() else None
    if not (entries := [e for e in entries if not only_on or e.falls_on(only_on)]):
        raise ToolError(locale.say("timers.no_such"))
    plan = Cancellation.of(locale, asker.now.date(), entries, only_on)
    guessed = bool(label.strip()) and not ids and only_resembles(entries[0].label, label)
    unasked = (asker.by_model or asker.overheard) and (plan.is_large or asker.again)
    if (guessed or unasked) and not asker.confirmed:
        raise NeedsYes(plan.question(), Call("cancel_timers", plan.arguments))
    if not (taken := schedule.take(plan.ids, only_on)):
        raise ToolError(locale.say("timers.no_such"))
    done = plan.only([row["id"] for row in taken])
    data = {"cancelled": [_data(entry) for entry in done.gone]}
    if done.skipped:
        data["skipped_that_day"] = [_data(entry) for entry in done.skipped]
    undo = Undoing(schedule, locale).cancelling(taken, only_on)
    return Answer(data, done.report(), must_say=True, undo=undo)


@built_in(announce=True, trivial=True, stores=True)
@_spoken_faults
def extend_timer(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    seconds: float,
    id: int | None = None,
    snooze: bool = False,
    restart: bool = False,
) -> Answer:
    """Add time to a timer, or snooze what has just rung.

    Args:
        seconds: Negative takes time off.
        id: From list_timers; needless if only one timer runs.
        restart: Start it afresh, with `seconds` as its length.
    """
    check_length(locale, seconds if snooze or restart else abs(seconds))
    if snooze:
        return _snooze(schedule, locale, seconds)
    entries = [entry for entry in schedule.read() if entry.length_s or id]
    (timer,) = _chosen(entries, locale, asker, "", [id] if id else [])
    if not timer.length_s:
        raise ToolError(locale.say("timers.not_a_timer"))
    return (_restart if restart else _extend)(schedule, locale, asker, timer, seconds)


def _confirmed(schedule: Schedule, locale: Locale, asker: Asker, entry: Entry) -> Answer:
    say = say_entry(locale, "set", entry, asker.now.date())
    return Answer(_data(entry), say, undo=Undoing(schedule, locale).setting([entry]))


def _snooze(schedule: Schedule, locale: Locale, seconds: float) -> Answer:
    if not (entries := schedule.snooze(seconds)):
        raise ToolError(locale.say("timers.nothing_rang"))
    say = locale.say("timers.snoozed", length=say_duration(locale, seconds))
    undo = Undoing(schedule, locale).setting(entries)
    return Answer([_data(entry) for entry in entries], say, undo=undo)


def _extend(
    schedule: Schedule, locale: Locale, asker: Asker, timer: Entry, seconds: float
) -> Answer:
    if seconds < 0 and timer.left_s + seconds < 1:
        raise ToolError(locale.say("timers.too_little_left", left=say_left(locale, timer)))
    check_length(locale, max(timer.left_s, 0) + seconds)
    added_s = seconds - min(timer.left_s, 0)
    if not (changed := schedule.extend(timer.id, added_s)):
        raise ToolError(locale.say("timers.no_such"))
    say = locale.say("timers.extended", left=say_left(locale, changed))
    if asker.by_model:  # the person may not know which one is meant
        say = say_status(locale, changed, asker.now.date())
    undo = Undoing(schedule, locale).extending(timer.id, added_s)
    return Answer(_data(changed), say, must_say=seconds < 0, undo=undo)


def _restart(
    schedule: Schedule, locale: Locale, asker: Asker, timer: Entry, seconds: float
) -> Answer:
    if not (restarted := schedule.restart(timer.id, seconds)):
        raise ToolError(locale.say("timers.no_such"))
    changed, before = restarted
    name = say_entry(locale, "name", timer, asker.now.date())
    say = locale.say("timers.restarted", name=name, length=say_duration(locale, seconds))
    undo = Undoing(schedule, locale).restarting(timer.id, before)
    return Answer(_data(changed), say, must_say=True, undo=undo)


def _chosen(
    entries: list[Entry], locale: Locale, asker: Asker, label: str, ids: Sequence[int]
) -> list[Entry]:
    """Those with these ids, or else the only one that fits."""
    if ids:
        entries = [entry for entry in entries if entry.id in ids]
    elif label.strip():
        entries = labelled(entries, label[:MAX_LABEL_CHARS])
    if not entries:
        raise ToolError(locale.say("timers.no_such"))
    if len(entries) > 1 and not ids:
        raise ToolError(say_which(locale, entries, asker.now.date()))
    return entries


def _data(entry: Entry) -> Json:
    data = {
        "id": entry.id,
        "kind": entry.kind,
        "label": entry.label,
        "due": entry.due.isoformat(timespec="seconds"),
        "seconds_left": max(round(entry.left_s), 0),
        "seconds": entry.length_s,
        "repeat": list(entry.repeat),
        "skipped": sorted(str(day) for day in entry.skipped),
    }
    return {key: value for key, value in data.items() if value or key == "seconds_left"}
