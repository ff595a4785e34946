"""timers.db, and how to tell a sound row of it from a damaged one."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from robot.core.database import Layout, Row
from robot.kit.moments import WEEKDAYS
from robot.skills.timers.entries import EntryKind
from robot.skills.timers.rows import when_of
from robot.skills.timers.tables import MIGRATIONS, SIGNATURE

_MOST_S = 1e10  # three centuries, as a length or as a date


def _check_rung(row: Row) -> None:
    EntryKind(row["kind"])
    if not all(abs(value) < _MOST_S for value in row.values() if isinstance(value, float)):
        raise ValueError("no such time")


def _check_entry(row: Row) -> None:
    _check_rung(row)
    if not set(row["repeat"].split()) <= set(WEEKDAYS):
        raise ValueError("no such weekday")
    if row.get("paused_after_s") is not None and row["time"]:
        raise ValueError("only a countdown can be paused")
    if when := when_of({"skipped": "", "every": "", "nth": ""} | dict(row)):  # of any format
        when.after(datetime.fromtimestamp(row["since"], UTC), ZoneInfo("UTC"))


LAYOUT = Layout("timers.db", SIGNATURE, MIGRATIONS, {"entries": _check_entry, "rung": _check_rung})
