"""people.db: the vectors, each with its owner's name and the model that made it."""

import sqlite3
import unicodedata
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from robot.core.database import Database, Layout, Row
from robot.core.services import Service
from robot.skills.people.vectors import Trait, Vector

MAX_NAME_CHARS = 100
MOST_VECTORS = 20  # of one person's voice or face; the oldest make room

_MIGRATIONS = [
    (
        # Times are Unix seconds. A vector is little-endian 32-bit floats.
        """CREATE TABLE vectors (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            trait TEXT NOT NULL,
            model TEXT NOT NULL,
            vector BLOB NOT NULL,
            checksum INTEGER NOT NULL,
            added_at REAL NOT NULL
        ) STRICT""",
    ),
]
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def _check(row: Row) -> None:
    datetime.fromtimestamp(row["added_at"], UTC)


LAYOUT = Layout("people.db", b"PTpe", _MIGRATIONS, {"vectors": _check})


@dataclass(frozen=True)
class Sample:
    id: int
    name: str
    trait: str
    model: str
    vector: Vector | None  # None if it is damaged
    added: datetime

    def serves(self, trait: Trait) -> bool:
        made_alike = (self.trait, self.model) == (trait.name, trait.model)
        return made_alike and self.vector is not None and len(self.vector) == trait.size


class People(Service):
    """It reads the file each time, as `robot people` may have changed it."""

    def __init__(self, file: Database) -> None:
        self.file = file

    def samples(self) -> list[Sample]:
        if not self.file.path.exists():  # reading would make it
            return []
        with self.file.read() as db:
            return [_sample(row) for row in db.execute("SELECT * FROM vectors ORDER BY id")]

    def names(self) -> list[str]:
        return list(dict.fromkeys(sample.name for sample in self.samples()))

    def find(self, name: str) -> str | None:
        """The enrolled spelling of a name."""
        return next((known for known in self.names() if same_name(known, name)), None)

    def vectors(self, trait: Trait) -> dict[str, Vector]:
        """By name, one to a row."""
        found: dict[str, list[Vector]] = {}
        for sample in self.samples():
            if sample.serves(trait) and sample.vector is not None:
                found.setdefault(sample.name, []).append(sample.vector)
        return {name: np.stack(vectors) for name, vectors in found.items()}

    def add(self, name: str, trait: Trait, vectors: Sequence[Vector], now: datetime) -> list[int]:
        """They replace any of that person's that no longer serve. Returns their ids."""
        name = self.find(name) or name
        earlier = [s for s in self.samples() if (s.name, s.trait) == (name, trait.name)]
        with self.file.write() as db:
            ids = [_insert(db, name, trait, vector, now) for vector in vectors]
            kept = ([sample.id for sample in earlier if sample.serves(trait)] + ids)[-MOST_VECTORS:]
            _delete(db, {*ids, *(sample.id for sample in earlier)} - {*kept})
        return ids

    def erase(self, ids: Collection[int]) -> None:
        with self.file.write() as db:
            _delete(db, ids)
        self.file.rewrite()


def same_name(one: str, other: str) -> bool:
    """In any case, width or kana."""
    return _key(one) == _key(other)


def _key(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().translate(_KATAKANA).split())


def _checksum(name: str, vector: bytes) -> int:
    """SQLite does not notice a changed byte within a value."""
    return zlib.crc32(name.encode() + vector)


def _sample(row: Row) -> Sample:
    name, raw = row["name"], row["vector"]
    is_whole = isinstance(raw, bytes) and row["checksum"] == _checksum(name, raw)
    vector = np.frombuffer(raw, "<f4") if is_whole else None
    added = datetime.fromtimestamp(row["added_at"], UTC)
    return Sample(row["id"], name, row["trait"], row["model"], vector, added)


def _insert(db: sqlite3.Connection, name: str, trait: Trait, vector: Vector, now: datetime) -> int:
    raw = vector.astype("<f4").tobytes()
    values = (name, trait.name, trait.model, raw, _checksum(name, raw), now.timestamp())
    return db.execute("INSERT INTO vectors VALUES (NULL, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0


def _delete(db: sqlite3.Connection, ids: Collection[int]) -> None:
    db.executemany("DELETE FROM vectors WHERE id = ?", [(id,) for id in ids])
