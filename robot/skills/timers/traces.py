"""The labels in timers.db and in its kept copies, for forgetting to find and erase."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path

from robot.core.database import Database
from robot.core.kept import kept_copies
from robot.core.traces import Trace, visit
from robot.skills.timers.file import LAYOUT

_WORDS = "iif(owner = '', label, owner || ': ' || label)"
_LABELS = f"""
    SELECT 'rung', rowid, {_WORDS}, at, FALSE FROM rung UNION ALL
    SELECT 'entries', id, {_WORDS}, coalesce(finished_at, since), finished_at IS NULL
    FROM entries"""


class Labels:
    def __init__(self, folder: Path) -> None:
        self._path = folder / LAYOUT.file_name

    def traces(self) -> list[Trace]:
        found: list[Trace] = []

        def read(database: Database) -> None:
            found.extend(self._rows(database).values())

        visit(self._files(), LAYOUT, "timers", read)
        return found

    def erase(self, traces: Collection[Trace]) -> list[Path]:
        def erase_from(database: Database) -> None:
            rows = self._rows(database)
            with database.write() as db:
                for (table, rowid), trace in rows.items():
                    if trace in traces and not trace.in_use:
                        delete = f"DELETE FROM {table} WHERE rowid = ? AND {_WORDS} = ?"
                        db.execute(delete, (rowid, trace.text))
            database.rewrite()

        return visit(self._files(), LAYOUT, "timers", erase_from)

    def _files(self) -> list[Path]:
        return [self._path, *kept_copies(self._path)]

    def _rows(self, database: Database) -> dict[tuple[str, int], Trace]:
        live = database.path == self._path
        with database.read() as db:
            return {
                (table, rowid): Trace(label, datetime.fromtimestamp(at, UTC), live and bool(is_set))
                for table, rowid, label, at, is_set in db.execute(_LABELS)
                if label
            }
