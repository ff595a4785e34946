"""The items in lists.db. One that is removed stays a while, so that it can be put back."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from robot.core.clocks import Clock
from robot.core.database import Database
from robot.core.events import Events
from robot.core.services import Service
from robot.language.grammar.text import key_of
from robot.skills.lists.file import LAYOUT

REMOVED_KEPT_S = 7 * 86_400


@dataclass(frozen=True)
class Item:
    id: int
    list: str
    text: str
    removed_at: float | None = None


class Sheet:
    """All the lists, within one transaction."""

    def __init__(self, db: sqlite3.Connection, now: float) -> None:
        self._db = db
        self._now = now

    def items(self, name: str = "", *, removed_within_s: float | None = None) -> list[Item]:
        """Those of one list, or of all, oldest first."""
        rows = self._db.execute(
            "SELECT id, list, text, removed_at FROM items WHERE ? IN ('', list)"
            " AND (removed_at IS NULL OR abs(? - removed_at) < ?) ORDER BY id",
            (name, self._now, removed_within_s),
        )
        return [Item(*row) for row in rows]

    def names(self) -> list[str]:
        return list(dict.fromkeys(item.list for item in self.items()))

    def spelling(self, name: str) -> str:
        """The name as it is stored, so that "Costco" and "costco" are one list."""
        stored = self._db.execute("SELECT DISTINCT list FROM items")
        return next((known for (known,) in stored if key_of(known) == key_of(name)), name)

    def removed(self, ids: Iterable[int]) -> list[Item]:
        query = "SELECT id, list, text FROM items WHERE id = ? AND removed_at IS NOT NULL"
        return [Item(*row) for id in ids for row in self._db.execute(query, (id,))]

    def add(self, name: str, text: str) -> Item:
        insert = "INSERT INTO items (list, text, added_at) VALUES (?, ?, ?) RETURNING id"
        [(id,)] = self._db.execute(insert, (name, text, self._now))
        return Item(id, name, text)

    def remove(self, items: Iterable[Item]) -> None:
        update = "UPDATE items SET removed_at = ? WHERE id = ?"
        self._db.executemany(update, [(self._now, item.id) for item in items])

    def backdate(self, items: Iterable[Item], seconds: float) -> None:
        """Have these removed items count as removed so long ago."""
        update = "UPDATE items SET removed_at = ? WHERE id = ?"
        self._db.executemany(update, [(self._now - seconds, item.id) for item in items])

    def put_back(self, item: Item) -> None:
        self._db.execute("UPDATE items SET removed_at = NULL WHERE id = ?", (item.id,))

    def delete(self, items: Iterable[Item]) -> None:
        self._db.executemany("DELETE FROM items WHERE id = ?", [(item.id,) for item in items])


class Lists(Service):
    def __init__(self, folder: Path, clock: Clock, events: Events) -> None:
        self._database = Database(folder, LAYOUT, "lists", events)
        self._clock = clock

    @contextmanager
    def read(self) -> Iterator[Sheet]:
        with self._database.read() as db:
            yield Sheet(db, self._clock.now().timestamp())

    @contextmanager
    def write(self) -> Iterator[Sheet]:
        """All of the block or none of it; on the disk by the time the block ends."""
        now = self._clock.now().timestamp()
        with self._database.write() as db:
            yield Sheet(db, now)
            db.execute("DELETE FROM items WHERE removed_at < ?", (now - REMOVED_KEPT_S,))

    def close(self) -> None:
        self._database.close()
