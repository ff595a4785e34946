"""Copying every row that can still be read from a damaged store into a new one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from robot.core.database.access import beside, connect
from robot.core.database.inspection import refuse_if_not_ours
from robot.core.database.layout import Layout, Row, Table
from robot.core.database.pages import LEAF, Pages, Record

MAGIC = b"SQLite format 3\0"


@dataclass
class Salvaged:
    rows: int = 0
    lost_rows: int = 0
    lost_pages: int = 0  # each may have held many rows, or none

    def __str__(self) -> str:
        losses = {"rows": self.lost_rows, "pages of rows": self.lost_pages}
        lost = [f"{what}: {count}" for what, count in losses.items() if count]
        unread = f"Unreadable {', and '.join(lost)}." if lost else "None was found unreadable."
        return f"Rows saved: {self.rows}. {unread}"


def salvage(damaged: Path, layout: Layout, new: Path) -> Salvaged:
    pages = Pages(damaged, beside(damaged, "-wal"))
    if (header := pages[1]).startswith(MAGIC) and any(header[68:72]):
        refuse_if_not_ours(damaged, layout, header[68:72], int.from_bytes(header[60:64]))
    new.touch(mode=0o600)
    with closing(connect(new, "rw")) as db:
        db.execute("PRAGMA journal_mode=MEMORY")
        layout.migrate(db, 0)
        db.execute("BEGIN")
        salvaged = _Copier(pages, layout, db).copy()
        layout.rebuild(db)
        db.commit()
    return salvaged


class _Copier:
    """A row's table is known by the tree that leads to its page or, failing that, by its shape."""

    def __init__(self, pages: Pages, layout: Layout, db: sqlite3.Connection) -> None:
        self._pages = pages
        self._db = db
        versions = range(len(layout.migrations), 0, -1)
        self._shapes = [table for version in versions for table in layout.tables(version).values()]
        self._names = {table.name for table in self._shapes}
        known = {name for (name,) in db.execute("SELECT name FROM pragma_table_list")}
        roots = [(name, root) for name, root in _roots(pages) if name in known]
        roots.sort(key=lambda root: root[0] in self._names)  # ours win a page that two claim
        self._owners = {leaf: name for name, root in roots for leaf in pages.leaves(root)}
        self._begun: set[str] = set()

    def copy(self) -> Salvaged:
        salvaged = Salvaged(lost_pages=int(not self._owners))
        for number in sorted({*self._pages, *self._owners}):
            owner, is_leaf = self._owners.get(number), self._pages.kind(number) == LEAF
            if not (is_leaf or owner in self._names):
                continue
            saved = sum(self._save(record, owner) for record in self._pages.records(number))
            salvaged.rows += saved
            if not (is_leaf or saved):
                salvaged.lost_pages += 1
            elif saved or owner in self._names:
                salvaged.lost_rows += max(self._pages.cell_count(number) - saved, 0)
        return salvaged

    def _save(self, record: Record, owner: str | None) -> bool:
        rowid, values = record
        if not (found := self._table_of(values, owner)):
            return False
        table, row = found
        if table.name not in self._begun:
            self._begun.add(table.name)
            self._db.execute(f'DELETE FROM "{table.name}"')  # what a migration put there
        columns = [column.name for column in table.columns if not column.is_rowid]
        names, marks = "".join(f', "{name}"' for name in columns), ", ?" * len(columns)
        statement = f'INSERT INTO "{table.name}" (rowid{names}) VALUES (?{marks})'
        for key in (rowid, None):  # a bad byte may have given it another row's number
            with suppress(sqlite3.IntegrityError):
                self._db.execute(statement, [key, *(row[name] for name in columns)])
                return True
        return False

    def _table_of(self, values: Sequence[object], owner: str | None) -> tuple[Table, Row] | None:
        fitting = {table.name: (table, row) for table in self._shapes if (row := table.row(values))}
        if owner in fitting or (owner and owner not in self._names):
            return fitting.get(owner or "")
        return fitting.popitem()[1] if len(fitting) == 1 else None


def _roots(pages: Pages) -> Iterator[tuple[str, int]]:
    """Each table's name and first page, as far as the schema can be read."""
    for leaf in pages.leaves(1):
        for _, values in pages.records(leaf):
            match values:
                case ("table", str(name), _, int(root), _) if root > 1:
                    yield name, root
