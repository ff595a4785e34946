"""Telling and cancelling what is set."""

from collections.abc import Sequence

from robot.core.answers import Answer, Call, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.timers.cancelling import Cancellation
from robot.skills.timers.entries import only_resembles
from robot.skills.timers.limits import date_of
from robot.skills.timers.owners import needs_leave, seen_by
from robot.skills.timers.phrases import MOST_SPOKEN, say_status
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.tools.common import as_data, picked, spoken_faults
from robot.skills.timers.undoing import Undoing


@built_in(trivial=True)
@spoken_faults
def list_timers(
    schedule: Schedule, locale: Locale, asker: Asker, ids: Sequence[int] = ()
) -> Answer:
    """List the timers, alarms and reminders, with the time left.

    Args:
        ids: Only these.
    """
    entries = [entry for entry in seen_by(asker, schedule.read()) if entry.id in ids or not ids]
    sentences = [say_status(locale, entry, asker.now.date()) for entry in entries[:MOST_SPOKEN]]
    if len(entries) > MOST_SPOKEN:
        sentences.append(locale.say("timers.more", count=len(entries) - MOST_SPOKEN))
    say = say_sentences(locale, sentences) or locale.say("timers.no_such" if ids else "timers.none")
    return Answer([as_data(entry) for entry in entries], say)


@built_in(announce=True, trivial=True, stores=True, undoable=True)
@spoken_faults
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
    entries = picked(schedule.read(), locale, asker, label, ids)
    only_on = date_of(locale, day, asker.now, schedule) if day.strip() else None
    if not (entries := [e for e in entries if not only_on or e.falls_on(only_on)]):
        raise ToolError(locale.say("timers.no_such"))
    plan = Cancellation.of(locale, asker.now.date(), entries, only_on)
    guessed = bool(label.strip()) and not ids and only_resembles(entries[0].label, label)
    unasked = (asker.by_model or asker.overheard) and (plan.is_large or asker.again)
    if ((guessed or unasked) and not asker.confirmed) or needs_leave(locale, asker, entries):
        raise NeedsYes(plan.question(), Call("cancel_timers", plan.arguments))
    if not (taken := schedule.take(plan.ids, only_on)):
        raise ToolError(locale.say("timers.no_such"))
    done = plan.only([row["id"] for row in taken])
    data = {"cancelled": [as_data(entry) for entry in done.gone]}
    if done.skipped:
        data["skipped_that_day"] = [as_data(entry) for entry in done.skipped]
    undo = Undoing(schedule, locale).cancelling(taken, only_on)
    return Answer(data, done.report(), must_say=True, undo=undo)
