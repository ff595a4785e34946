"""The page's view of what is set and what is ringing, and what its controls do."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from robot.core.answers import Answer, Json
from robot.core.errors import ToolError
from robot.core.services import Asker, Services
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.language.wording import say_day, say_duration, say_time
from robot.skills.timers.bell import MISSED_AFTER_S
from robot.skills.timers.entries import Entry
from robot.skills.timers.intents.schedule import SNOOZE_S
from robot.skills.timers.phrases import say_entry, say_skipped, say_status
from robot.skills.timers.repeat_phrases import say_days
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.settings import TimerSettings
from robot.skills.timers.tools.changing import extend_timer, pause_timers, rename_timer
from robot.skills.timers.tools.common import as_data, picked, spoken_faults
from robot.skills.timers.tools.listing import cancel_timers
from robot.skills.timers.tools.setting import set_reminder, set_timer
from robot.skills.timers.undoing import Undoing
from robot.skills.timers.when import When


def _view(services: Services) -> Json:
    """What is due rings here until it is heard or stopped, though there be no speaker."""
    locale, today = services[Locale], services[Asker].now.date()
    entries = services[Schedule].entries()
    ring_s = services[TimerSettings].ring_s
    return {
        "set": [
            _row(entry, locale, today) for entry in entries if entry.left_s > 0 or entry.repeat
        ],
        "ringing": [_ring(entry, locale, today) for entry in entries if entry.left_s <= 0],
        "sounding": any(-ring_s < entry.left_s <= 0 for entry in entries),
    }


def _row(entry: Entry, locale: Locale, today: date) -> Json:
    named = {"id": entry.id, "kind": entry.kind, "label": entry.label}
    if not entry.when:
        left_s = math.ceil(entry.left_s)
        return named | {"left_s": left_s, "length_s": entry.length_s, "paused": entry.paused}
    return named | {
        "time": say_time(locale, entry.due),
        "day": say_day(locale, entry.due.date(), today),
        "date": str(entry.due.date()),
        "days": say_days(locale, entry.when) if entry.repeat else "",
        "skipped": say_skipped(locale, entry, today),
        "when": _as_arguments(entry, entry.when),
    }


def _as_arguments(entry: Entry, when: When) -> Json:
    """Those of `set_reminder` that would leave it as it is."""
    time, cycle = when.time.isoformat("minutes"), when.cycle
    if not cycle:
        day = "" if when.repeat else str(entry.due.date())
        return {"time": time, "day": day, "repeat": when.repeat}
    repeat = when.repeat if when.is_by_weekday else ()
    return {"time": time, "day": when.day, "repeat": repeat, "every": cycle.every, "nth": cycle.nth}


def _ring(entry: Entry, locale: Locale, today: date) -> Json:
    form = "missed" if -entry.left_s > MISSED_AFTER_S else "ring"
    return {"id": entry.id, "text": say_entry(locale, form, entry, today)}


@built_in(stores=True)
@spoken_faults
def stop_ring(schedule: Schedule, locale: Locale, ids: Sequence[int]) -> Answer:
    """As when it is heard: a repeat moves on to its next time, and the rest go."""
    if due := _due(schedule, ids):
        schedule.finish(due)
    return Answer({"stopped": [entry.id for entry in due]})


@built_in(stores=True)
@spoken_faults
def snooze_ring(schedule: Schedule, locale: Locale, ids: Sequence[int]) -> Answer:
    """Just these, whatever rang last. It has no undo, which would cancel what was only put off."""
    if not (due := _due(schedule, ids)):
        raise ToolError(locale.say("timers.nothing_ringing"))
    later = [schedule.add_timer(SNOOZE_S, entry.label, entry.kind, entry.owner) for entry in due]
    schedule.finish(due)
    schedule.mark_rung([])  # so that speech does not snooze them a second time
    say = locale.say("timers.snoozed", length=say_duration(locale, SNOOZE_S))
    return Answer([as_data(entry) for entry in later], say)


@built_in(stores=True)
@spoken_faults
def unskip(schedule: Schedule, locale: Locale, asker: Asker, id: int) -> Answer:
    """Have a repeat ring on all its days again."""
    (old,) = picked(schedule.read(), locale, asker, "", [id])
    changed = old.when and schedule.move(id, replace(old.when, skipped=frozenset()), old.label)
    if not changed:
        raise ToolError(locale.say("timers.no_such"))
    say = say_status(locale, changed.entry, asker.now.date())
    return Answer(as_data(changed.entry), say, undo=Undoing(schedule, locale).changing([changed]))


def _due(schedule: Schedule, ids: Sequence[int]) -> list[Entry]:
    return [entry for entry in schedule.read() if entry.id in ids and entry.left_s <= 0]


PANEL = Panel(
    1,
    _view,
    [
        set_timer,
        set_reminder,
        extend_timer,
        pause_timers,
        rename_timer,
        cancel_timers,
        unskip,
        stop_ring,
        snooze_ring,
    ],
)
