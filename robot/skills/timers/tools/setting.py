"""Setting a timer, an alarm or a reminder."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator

from robot.core.answers import Answer, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.kit.moments import WEEKDAYS, Weekday
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.limits import (
    check_day,
    check_length,
    check_room,
    clean_label,
    cycling,
    time_of_day,
)
from robot.skills.timers.owners import needs_leave, owner_for
from robot.skills.timers.phrases import say_entry, say_next, say_skipped, say_when
from robot.skills.timers.repeat_phrases import say_caveat
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.tools.common import as_data, picked, spoken_faults
from robot.skills.timers.undoing import Undoing
from robot.skills.timers.when import When

AnyCaseWeekday = Annotated[Weekday, BeforeValidator(lambda day: str(day).lower())]


@built_in(announce=True, trivial=True, stores=True, harmless=True, needs_daemon=True)
@spoken_faults
def set_timer(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    seconds: float,
    label: str = "",
    reminder: bool = False,
    owner: str | None = None,
) -> Answer:
    """Start a timer. Use it for every request like "in twenty minutes", reminders included.

    Args:
        label: What it is for, if the person said so.
        reminder: True for "remind me to…", so that cancelling the timers leaves it.
        owner: If not the speaker.
    """
    check_length(locale, seconds)
    check_room(schedule, locale)
    label = clean_label(locale, label)
    kind = EntryKind.REMINDER if reminder and label else EntryKind.TIMER
    entry = schedule.add_timer(
        seconds, label, kind, owner_for(asker, owner and clean_label(locale, owner))
    )
    return _confirmed(schedule, locale, asker, entry)


@built_in(
    announce=True,
    trivial=True,
    stores=True,
    harmful_arguments=("id",),
    harmless=True,
    needs_daemon=True,
)
@spoken_faults
def set_reminder(
    schedule: Schedule,
    locale: Locale,
    asker: Asker,
    time: str,
    label: str = "",
    day: str = "",
    repeat: Sequence[AnyCaseWeekday] = (),
    every: str = "",
    nth: Sequence[int] = (),
    id: int | None = None,
    owner: str | None = None,
) -> Answer:
    """Set an alarm or a reminder for a time of day.

    Args:
        time: HH:MM, 24-hour, local.
        label: What to say; empty for a plain alarm.
        day: today, tomorrow, a weekday or YYYY-MM-DD; empty for the next such time.
        repeat: Weekdays on which it rings.
        every: Such as 2 hours, 2 weeks, 1 month.
        nth: Days of the month, or with repeat its weeks; -1 is the last.
        id: One to replace.
        owner: If not the speaker.
    """
    days = tuple(weekday for weekday in WEEKDAYS if weekday in repeat)
    when = When(time_of_day(locale, time), "" if days and not every else day.strip().lower(), days)
    if every:
        when = cycling(locale, when, every, nth, asker.now, schedule)
    check_day(locale, when, asker.now, schedule)
    label = clean_label(locale, label)
    if id:
        (old,) = picked(schedule.read(), locale, asker, "", [id])
        return _replace(schedule, locale, asker, old, when, label or old.label)
    check_room(schedule, locale)
    entry = schedule.add_reminder(
        when, label, owner_for(asker, owner and clean_label(locale, owner))
    )
    return _confirmed(schedule, locale, asker, entry)


def _confirmed(schedule: Schedule, locale: Locale, asker: Asker, entry: Entry) -> Answer:
    say = _told(locale, asker, say_entry(locale, "set", entry, asker.now.date()), entry)
    return Answer(as_data(entry), say, undo=Undoing(schedule, locale).setting([entry]))


def _replace(
    schedule: Schedule, locale: Locale, asker: Asker, old: Entry, when: When, label: str
) -> Answer:
    today = asker.now.date()
    name = say_entry(locale, "name", old, today)
    if _needs_a_yes(asker, old, when) or needs_leave(locale, asker, [old]):
        new = replace(
            old, when=when, due=when.after(asker.now, schedule.zone).astimezone(schedule.zone)
        )
        raise NeedsYes(locale.say("timers.ask_move", name=name, when=say_when(locale, new, today)))
    if when.repeat:
        when = replace(when, skipped=frozenset(filter(when.repeats_on, old.skipped)))
    if not (changed := schedule.move(old.id, when, label)):
        raise ToolError(locale.say("timers.no_such"))
    entry = changed.entry
    key = "timers.moved" if label == old.label else "timers.moved_and_renamed"
    moved = locale.say(key, name=name, when=say_when(locale, entry, today), label=label)
    say = say_sentences(
        locale, [_told(locale, asker, moved, entry), say_skipped(locale, entry, today)]
    )
    undo = Undoing(schedule, locale).changing([changed])
    return Answer(as_data(entry), say, must_say=True, undo=undo)


def _needs_a_yes(asker: Asker, old: Entry, when: When) -> bool:
    """To end a repeat is to cancel it, and a model or a television may not rework one unasked."""
    other_days = (old.repeat, old.cycle) != (when.repeat, when.cycle)
    reworked = not when.repeat or asker.by_model or (asker.overheard and other_days)
    several = asker.by_model and asker.again
    return not asker.confirmed and (several or (bool(old.repeat) and reworked))


def _told(locale: Locale, asker: Asker, sentence: str, entry: Entry) -> str:
    notes = [say_next(locale, entry, asker.now.date()), say_caveat(locale, entry.cycle)]
    return say_sentences(locale, [sentence, *notes]) if entry.cycle else sentence
