"""The index of meanings. Nothing is held in memory, so nothing is loaded at start-up.

A search reads only the sign of each dimension, which takes 48 bytes an item, packed into blocks.
The few items that come near by their signs are then compared by their whole vectors.
"""

from collections.abc import Iterable
from sqlite3 import Connection

import numpy as np

from robot.skills.memory.storage.embedder import DIMENSIONS, Vector
from robot.skills.memory.storage.tables import AMONG, listed

_BLOCK_ITEMS = 512
_SIGN_BYTES = DIMENSIONS // 8
_UNINDEXED = "recallable AND number > (SELECT coalesce(max(number), 0) FROM vectors)"


def waiting(db: Connection, limit: int) -> dict[int, str]:
    """The numbers and texts of the next items to index."""
    rows = db.execute(
        f"SELECT number, text FROM items WHERE {_UNINDEXED} ORDER BY number LIMIT ?", (limit,)
    )
    return dict(rows.fetchall())


def count_waiting(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM items WHERE {_UNINDEXED}").fetchone()[0])


def any_stored(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM vectors LIMIT 1").fetchone() is not None


def signs_of(vector: Vector) -> bytes:
    return np.packbits(vector > 0).tobytes()


def put(db: Connection, number: int, vector: Vector) -> None:
    """Store an item's vector, unless the item was forgotten while it was being worked out."""
    packed = np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes()
    statement = "INSERT OR REPLACE INTO vectors SELECT number, ? FROM items WHERE number = ?"
    if db.execute(statement, (packed, number)).rowcount:
        _write_signs(db, number, signs_of(vector))


def remove(db: Connection, numbers: Iterable[int]) -> None:
    for number in numbers:
        if db.execute("DELETE FROM vectors WHERE number = ?", (number,)).rowcount:
            _write_signs(db, number, bytes(_SIGN_BYTES))


def rough_likeness(db: Connection, query: Vector, size: int) -> Vector:
    """For each number below `size`, an estimate of its cosine with `query`."""
    wanted = np.frombuffer(signs_of(query) * _BLOCK_ITEMS, np.uint64)
    differing = np.full((size // _BLOCK_ITEMS + 1, len(wanted)), 32, np.uint8)  # of each 64 signs
    for block, bits in db.execute("SELECT * FROM signs WHERE block < ?", (len(differing),)):
        np.bitwise_count(np.frombuffer(bits, np.uint64) ^ wanted, out=differing[block])
    total = np.zeros(size, np.float32)
    for column in differing.reshape(-1, _SIGN_BYTES // 8)[:size].T:
        total += column
    cosines: Vector = np.cos(total * np.float32(np.pi / DIMENSIONS))
    return cosines


def likeness(db: Connection, numbers: Iterable[int], query: Vector) -> dict[int, float]:
    """The cosine with `query` of each of `numbers` that has been indexed."""
    rows = db.execute(f"SELECT * FROM vectors WHERE number {AMONG}", (listed(numbers),)).fetchall()
    packed = np.frombuffer(b"".join(row["vector"] for row in rows), np.int8)
    matrix = packed.reshape(-1, DIMENSIONS).astype(np.float32)
    # Not `@`, which would wake BLAS's threads and leave them spinning.
    cosines = np.einsum("ij,j", matrix, query) / np.linalg.norm(matrix, axis=1)
    return dict(zip((row["number"] for row in rows), cosines.tolist(), strict=True))


def _write_signs(db: Connection, number: int, signs: bytes) -> None:
    block, place = divmod(number, _BLOCK_ITEMS)
    size = _BLOCK_ITEMS * _SIGN_BYTES
    db.execute("INSERT OR IGNORE INTO signs VALUES (?, zeroblob(?))", (block, size))
    with db.blobopen("signs", "bits", block) as blob:
        blob.seek(place * _SIGN_BYTES)
        blob.write(signs)
