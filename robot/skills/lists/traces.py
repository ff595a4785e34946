"""The items in lists.db and in its kept copies, for forgetting to find and erase."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path

from robot.core.database import Database
from robot.core.kept import kept_copies
from robot.core.traces import Trace, visit
from robot.skills.lists.file import LAYOUT
from robot.skills.lists.words import SHOPPING, TO_DO

# A list's name is the household's own words too, unless the robot gave it.
_ITEMS = """
    SELECT id, iif(list IN (?, ?), text, list || ': ' || text), added_at, removed_at IS NULL
    FROM items"""


class ItemTraces:
    def __init__(self, folder: Path) -> None:
        self._path = folder / LAYOUT.file_name

    def traces(self) -> list[Trace]:
        found: list[Trace] = []
        visit(self._files(), LAYOUT, "lists", lambda file: found.extend(self._read(file).values()))
        return found

    def erase(self, traces: Collection[Trace]) -> list[Path]:
        def erase_from(file: Database) -> None:
            ids = [(id,) for id, t in self._read(file).items() if t in traces and not t.in_use]
            with file.write() as db:
                db.executemany("DELETE FROM items WHERE id = ?", ids)
            file.rewrite()

        return visit(self._files(), LAYOUT, "lists", erase_from)

    def _files(self) -> list[Path]:
        return [self._path, *kept_copies(self._path)]

    def _read(self, file: Database) -> dict[int, Trace]:
        is_live = file.path == self._path
        with file.read() as db:
            rows = db.execute(_ITEMS, (SHOPPING, TO_DO))
            return {
                id: Trace(text, datetime.fromtimestamp(added_at, UTC), is_live and bool(listed))
                for id, text, added_at, listed in rows
            }
