"""timers.db, and how to tell a sound row of it from a damaged one."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from robot.core.database import Layout, Row
from robot.kit.moments import WEEKDAYS
from robot.skills.timers.entries import EntryKind
from robot.skills.timers.tables import MIGRATIONS, SIGNATURE
from robot.skills.timers.when import When

_MOST_S = 1e10  # three centuries, as a length or as a date


def _check_rung(row: Row) -> None:
    EntryKind(row["kind"])
    if not all(abs(value) < _MOST_S for value in row.values() if isinstance(value, float)):
        raise ValueError("no such time")


def _check_entry(row: Row) -> None:
    _check_rung(row)
    if not set(row["repeat"].split()) <= set(WEEKDAYS):
        raise ValueError("no such weekday")
    for day in row.get("skipped", "").split():
        date.fromisoformat(day)
    if row["time"]:
        when = When(time.fromisoformat(row["time"]), row["day"])
        when.after(datetime.fromtimestamp(row["since"], UTC), ZoneInfo("UTC"))


LAYOUT = Layout("timers.db", SIGNATURE, MIGRATIONS, {"entries": _check_entry, "rung": _check_rung})
