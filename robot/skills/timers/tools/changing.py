"""Changing the length, the name or the running of what is set."""

from collections.abc import Sequence

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_duration, say_sentences
from robot.skills.timers.entries import Entry
from robot.skills.timers.limits import check_length, clean_label
from robot.skills.timers.phrases import MOST_SPOKEN, say_entry, say_left, say_status
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.tools.common import as_data, ask_leave, picked, spoken_faults
from robot.skills.timers.undoing import Undoing


@built_in(announce=True, trivial=True, stores=True, harmless=True)
@spoken_faults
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
    (timer,) = picked(entries, locale, asker, "", [id] if id else [])
    if not timer.length_s:
        raise ToolError(locale.say("timers.not_a_timer"))
    ask_leave(locale, asker, [timer])
    return (_restart if restart else _extend)(schedule, locale, asker, timer, seconds)


@built_in(announce=True, trivial=True, stores=True, undoable=True, for_model=False)
@spoken_faults
def pause_timers(
    schedule: Schedule, locale: Locale, asker: Asker, ids: Sequence[int], resume: bool = False
) -> Answer:
    """Hold countdowns where they are, or let them run on."""
    timers = [e for e in picked(schedule.read(), locale, asker, "", ids) if e.length_s]
    wanted = [timer for timer in timers if timer.paused == resume and timer.left_s > 0]
    ask_leave(locale, asker, wanted)
    changes = [change for timer in wanted if (change := schedule.pause(timer.id, not resume))]
    if not changes:
        statuses = [say_status(locale, timer, asker.now.date()) for timer in timers[:MOST_SPOKEN]]
        raise ToolError(say_sentences(locale, statuses) or locale.say("timers.cannot_pause"))
    key = "timers.resumed" if resume else "timers.paused"
    sentences = [
        locale.say(
            key,
            name=say_entry(locale, "name", entry, asker.now.date()),
            left=say_left(locale, entry),
        )
        for entry, _ in changes
    ]
    undo = Undoing(schedule, locale).changing(changes)
    data = [as_data(entry) for entry, _ in changes]
    return Answer(data, say_sentences(locale, sentences), must_say=True, undo=undo)


@built_in(announce=True, trivial=True, stores=True, for_model=False)
@spoken_faults
def rename_timer(schedule: Schedule, locale: Locale, asker: Asker, id: int, label: str) -> Answer:
    """Give a timer, an alarm or a reminder another label."""
    (entry,) = picked(schedule.read(), locale, asker, "", [id])
    ask_leave(locale, asker, [entry])
    if not (changed := schedule.rename(id, clean_label(locale, label))):
        raise ToolError(locale.say("timers.no_such"))
    name = say_entry(locale, "name", entry, asker.now.date())
    say = locale.say("timers.renamed", name=name, label=changed.entry.label)
    undo = Undoing(schedule, locale).changing([changed])
    return Answer(as_data(changed.entry), say, must_say=True, undo=undo)


def _snooze(schedule: Schedule, locale: Locale, seconds: float) -> Answer:
    if not (entries := schedule.snooze(seconds)):
        raise ToolError(locale.say("timers.nothing_rang"))
    say = locale.say("timers.snoozed", length=say_duration(locale, seconds))
    undo = Undoing(schedule, locale).setting(entries)
    return Answer([as_data(entry) for entry in entries], say, undo=undo)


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
    one_of_several = sum(bool(entry.length_s) for entry in schedule.read()) > 1
    if asker.by_model or one_of_several:  # the person may not know which one is meant
        say = say_status(locale, changed, asker.now.date())
    undo = Undoing(schedule, locale).extending(timer.id, added_s)
    return Answer(as_data(changed), say, must_say=seconds < 0, undo=undo)


def _restart(
    schedule: Schedule, locale: Locale, asker: Asker, timer: Entry, seconds: float
) -> Answer:
    if not (restarted := schedule.restart(timer.id, seconds)):
        raise ToolError(locale.say("timers.no_such"))
    name = say_entry(locale, "name", timer, asker.now.date())
    say = locale.say("timers.restarted", name=name, length=say_duration(locale, seconds))
    undo = Undoing(schedule, locale).changing([restarted])
    return Answer(as_data(restarted.entry), say, must_say=True, undo=undo)
