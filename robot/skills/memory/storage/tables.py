"""The layout of the store's file, and the way of an item into it and out."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from sqlite3 import Connection

from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.text.words import spaced

FILE_NAME = "memory.sqlite3"
SIGNATURE = b"PTRm"
MIGRATIONS = [
    [
        # Numbers run in the order of arrival and are never reused: neighbours in a conversation
        # have neighbouring numbers, and the indexes refer to items by them.
        """CREATE TABLE items (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            time TEXT NOT NULL,
            epoch_s REAL NOT NULL,
            role TEXT NOT NULL,
            speaker TEXT NOT NULL,
            text TEXT NOT NULL,
            recallable INTEGER NOT NULL
        )""",
        "CREATE INDEX items_by_time ON items (kind, epoch_s, recallable)",
        "CREATE INDEX items_by_speaker ON items (speaker)",
        # What is never recalled is indexed apart, so that forgetting still finds it.
        """CREATE VIRTUAL TABLE words USING fts5 (
            recallable, other, tokenize = 'porter unicode61 remove_diacritics 2', columnsize = 0
        )""",
        "CREATE TABLE vectors (number INTEGER PRIMARY KEY, vector BLOB NOT NULL)",
        "CREATE TABLE signs (block INTEGER PRIMARY KEY, bits BLOB NOT NULL)",
        "CREATE TABLE erasures (made INTEGER NOT NULL, scrubbed INTEGER NOT NULL)",
        "INSERT INTO erasures VALUES (0, 0)",
    ],
    ["ALTER TABLE items ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0"],
    ["CREATE TABLE clock (believed_s REAL NOT NULL, on_trial_s REAL NOT NULL)"],
]

AMONG = "IN (SELECT value FROM json_each(?))"  # takes one `listed(...)`, however long


def listed(values: Iterable[int | str]) -> str:
    return json.dumps(list(values))


def select(db: Connection, condition: str, *values: object) -> dict[int, Item]:
    """The items that meet an SQL condition, by their numbers."""
    return dict(each(db, condition, *values))


def each(db: Connection, condition: str, *values: object) -> Iterator[tuple[int, Item]]:
    rows = db.execute(
        "SELECT number, kind, time, text, speaker, role, recallable, id, outdated"
        f" FROM items WHERE {condition}",
        values,
    )
    for number, kind, time, text, speaker, role, flag, id, outdated in rows:
        moment = datetime.fromisoformat(time)
        item = Item(
            ItemKind(kind), moment, text, speaker, role, bool(flag), id, number, bool(outdated)
        )
        yield number, item


def insert(db: Connection, item: Item) -> None:
    """Store an item, unless its id is there already."""
    time = item.time.isoformat(), item.time.timestamp()
    flags = item.recallable, item.outdated
    added = db.execute(
        "INSERT OR IGNORE INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (item.id, item.kind, *time, item.role, item.speaker, item.text, *flags),
    )
    if added.rowcount and added.lastrowid:
        index_words(db, added.lastrowid, item)


def index_words(db: Connection, number: int, item: Item) -> None:
    column = "recallable" if item.recallable else "other"
    text = f"{item.speaker} {item.text}" if item.kind is ItemKind.PROFILE else item.text
    db.execute(f"INSERT INTO words (rowid, {column}) VALUES (?, ?)", (number, spaced(text)))


def matching(
    db: Connection, expression: str, kind: ItemKind | None = None, newest: int = -1
) -> dict[int, Item]:
    """The items that a full-text expression finds, last first: all, or the `newest` of them."""
    found = "number IN (SELECT rowid FROM words(?)) AND kind = coalesce(?, kind)"
    return select(db, f"{found} ORDER BY number DESC LIMIT ?", expression, kind, newest)


def speakers(db: Connection) -> list[str]:
    """Everyone who has said something or has a profile."""
    # SELECT DISTINCT would read the whole index; this hops from one name to the next.
    rows = db.execute(
        """WITH RECURSIVE names (name) AS (
            VALUES ('') UNION ALL
            SELECT (SELECT min(speaker) FROM items WHERE speaker > name) FROM names
            WHERE name NOT NULL
        ) SELECT name FROM names WHERE name > ''"""
    )
    return [name for (name,) in rows]
