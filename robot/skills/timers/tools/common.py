"""What the tools share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from robot.core.answers import Answer, Json, NeedsYes
from robot.core.errors import RobotError, ToolError
from robot.core.services import Asker
from robot.language import Locale
from robot.skills.timers.entries import Entry, labelled
from robot.skills.timers.limits import (
    MAX_LABEL_CHARS,
)
from robot.skills.timers.owners import needs_leave, seen_by
from robot.skills.timers.phrases import say_names, say_which
from robot.skills.timers.schedule import Schedule


def spoken_faults(function: Callable[..., Answer]) -> Callable[..., Answer]:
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


def picked(
    entries: list[Entry], locale: Locale, asker: Asker, label: str, ids: Sequence[int]
) -> list[Entry]:
    """Those with these ids, or else the only one that fits."""
    entries = seen_by(asker, entries)
    if ids:
        entries = [entry for entry in entries if entry.id in ids]
    elif label.strip():
        entries = labelled(entries, label[:MAX_LABEL_CHARS])
    if not entries:
        raise ToolError(locale.say("timers.no_such"))
    if len(entries) > 1 and not ids:
        raise ToolError(say_which(locale, entries, asker.now.date()))
    return entries


def ask_leave(locale: Locale, asker: Asker, entries: Sequence[Entry]) -> None:
    """Before a change to what is someone else's."""
    if needs_leave(locale, asker, entries):
        names = say_names(locale, entries, asker.now.date())
        raise NeedsYes(locale.say("timers.ask_change", name=names))


def as_data(entry: Entry) -> Json:
    data = {
        "id": entry.id,
        "kind": entry.kind,
        "label": entry.label,
        "owner": entry.owner,
        "due": entry.due.isoformat(timespec="seconds"),
        "seconds_left": max(round(entry.left_s), 0),
        "seconds": entry.length_s,
        "repeat": list(entry.repeat),
        "every": entry.cycle and entry.cycle.every,
        "nth": entry.cycle and list(entry.cycle.nth),
        "paused": entry.paused,
        "skipped": sorted(str(day) for day in entry.skipped),
    }
    return {key: value for key, value in data.items() if value or key == "seconds_left"}
