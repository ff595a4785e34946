"""The format of lists.db. Migrations are only ever added."""

from datetime import UTC, datetime

from robot.core.database import Layout, Row

_MIGRATIONS = [
    (
        # A list is the items that name it. Times are Unix seconds. An id is never used twice, so
        # that a late tap or undo cannot reach another item.
        """CREATE TABLE items (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            list TEXT NOT NULL,
            text TEXT NOT NULL,
            added_at REAL NOT NULL,
            removed_at REAL
        ) STRICT""",
    ),
]


def _check_item(row: Row) -> None:
    if not (row["list"] and row["text"]):
        raise ValueError("no words")
    for time in (row["added_at"], row["removed_at"] or 0):
        datetime.fromtimestamp(time, UTC)


LAYOUT = Layout("lists.db", b"PTli", _MIGRATIONS, {"items": _check_item})
