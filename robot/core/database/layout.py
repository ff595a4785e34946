"""What a store's file should hold."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

Migration = Sequence[str]  # the statements that lead from one version to the next
Row = Mapping[str, Any]

_TYPES: dict[str, type | tuple[type, ...]] = {
    "INTEGER": int,
    "REAL": (int, float),
    "TEXT": str,
    "BLOB": bytes,
}


@dataclass(frozen=True)
class Layout:
    """Migrations are only ever added: a file's version is the number of them that it has had.

    Salvage relies on tables having rowids, and on new columns coming last, with a default.
    """

    file_name: str
    signature: bytes  # four bytes that mark the file as this kind of store
    migrations: Sequence[Migration]
    checks: Mapping[str, Callable[[Row], object]] = field(default_factory=dict)
    """By table: raises `ValueError` for a row whose values make no sense."""
    derived: tuple[str, ...] = ()
    """Tables that are not salvaged, since `rebuild` or later work fills them again."""
    rebuild: Callable[[sqlite3.Connection], None] = lambda _: None

    def migrate(self, db: sqlite3.Connection, version: int, until: int | None = None) -> None:
        for number, statements in enumerate(self.migrations[version:until], version + 1):
            with db:
                db.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    db.execute(statement)
                db.execute(f"PRAGMA application_id={int.from_bytes(self.signature, signed=True)}")
                db.execute(f"PRAGMA user_version={number}")

    def blank(self, version: int) -> closing[sqlite3.Connection]:
        """An empty store of that version, in memory."""
        db = sqlite3.connect(":memory:", isolation_level=None)
        self.migrate(db, 0, version)
        return closing(db)

    def tables(self, version: int) -> dict[str, "Table"]:
        """Those that hold rows of their own: not the derived ones, nor SQLite's."""
        with self.blank(version) as db:
            names = db.execute(
                "SELECT name FROM pragma_table_list"
                " WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
            ).fetchall()
            return {
                name: Table(name, _columns(db, name), self.checks.get(name))
                for (name,) in names
                if name not in self.derived
            }


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    required: bool
    is_rowid: bool

    def takes(self, value: object) -> bool:
        if value is None:
            return self.is_rowid or not self.required
        return isinstance(value, _TYPES.get(self.type, object))


@dataclass(frozen=True)
class Table:
    name: str
    columns: Sequence[Column]
    check: Callable[[Row], object] | None

    def row(self, values: Sequence[object]) -> Row | None:
        """None if these values cannot be a row of this table."""
        if len(values) != len(self.columns) or not all(map(Column.takes, self.columns, values)):
            return None
        row = {column.name: value for column, value in zip(self.columns, values, strict=True)}
        try:
            if self.check:
                self.check(row)
        except (ValueError, OverflowError, OSError):  # the last two for a time out of range
            return None
        return row


def _columns(db: sqlite3.Connection, table: str) -> list[Column]:
    rows = db.execute(
        'SELECT name, upper(type), "notnull", pk FROM pragma_table_info(?)', (table,)
    ).fetchall()
    keys = [(name, type) for name, type, _, in_key in rows if in_key]
    return [
        Column(name, type, bool(required), is_rowid=keys == [(name, "INTEGER")])
        for name, type, required, _ in rows
    ]
