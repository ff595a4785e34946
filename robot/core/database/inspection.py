"""Finding out whose a file is and whether it is sound, without writing a byte of it."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from robot.core.database.access import beside, connect, lock_file, size_of
from robot.core.database.faults import Damaged, explained
from robot.core.database.layout import Layout
from robot.core.errors import RobotError

CHECKED_BYTES = 4 * 2**20  # a larger file waits for `verify`, so that opening takes no longer
LAST_VERSION = 9999  # no release will go so far: a higher number is a bad byte


def inspect(path: Path, layout: Layout, *, thorough: bool = False) -> int:
    """The file's version. Raises `Damaged`, or `RobotError` for a file that is not ours to use."""
    size, log = size_of(path), beside(path, "-wal")
    if size < 2:  # SQLite takes such a file for a new one, and deletes the log beside it
        if size or size_of(log) or (path.exists() and size_of(lock_file(path))):
            raise Damaged(path)
        return 0
    try:
        with explained(path), closing(connect(path, "ro")) as db:
            db.execute("BEGIN")
            version = _version(db, path, layout)
            if not _has_its_tables(db, layout, version):
                raise Damaged(path)
            if size <= CHECKED_BYTES and not _header_allows_writing(db):
                raise Damaged(path)
            if (thorough or size <= CHECKED_BYTES) and not _is_sound(db, layout, version):
                raise Damaged(path)
            return version
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:  # nonsense has no one code
        raise Damaged(path) from error


def refuse_if_not_ours(path: Path, layout: Layout, signature: bytes, version: int) -> None:
    """A signature with one wrong byte is ours, damaged."""
    if sum(a != b for a, b in zip(signature, layout.signature, strict=True)) > 1:
        raise RobotError(f"{path} belongs to another program. Move it away, or change `data_dir`.")
    if len(layout.migrations) < version <= LAST_VERSION:
        raise RobotError(f"{path} is from a newer release. Upgrade the robot.")


def _version(db: sqlite3.Connection, path: Path, layout: Layout) -> int:
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if not (owner or version or _schema(db)):
        return 0  # a first start that was cut off
    signature = owner.to_bytes(4, signed=True)
    refuse_if_not_ours(path, layout, signature, version)
    if signature != layout.signature or not 0 < version <= LAST_VERSION:
        raise Damaged(path)
    return int(version)


def _has_its_tables(db: sqlite3.Connection, layout: Layout, version: int) -> bool:
    with layout.blank(version) as blank:
        expected = _schema(blank)
    for name, statement in expected:
        if statement.startswith("CREATEVIRTUAL"):
            db.execute(f'SELECT * FROM "{name}" LIMIT 1').fetchall()
    return expected <= _schema(db)


def _schema(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """Without the spaces and quotes in which versions of SQLite differ."""
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE typeof(sql) = 'text'")
    return {(name, re.sub(r"""[\s"']""", "", statement)) for name, statement in rows}


def _header_allows_writing(db: sqlite3.Connection) -> bool:
    # Through SQLite, because closing the file any other way would drop this process's locks.
    return db.serialize()[18] in (1, 2)


def _is_sound(db: sqlite3.Connection, layout: Layout, version: int) -> bool:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        return False
    return all(
        table.row(values)
        for name, table in layout.tables(version).items()
        for values in db.execute(f'SELECT * FROM "{name}"')
    )
