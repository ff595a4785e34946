"""Reads SQLite's write-ahead log, the `-wal` file beside a store."""

import struct
from collections.abc import Iterator
from pathlib import Path

PAGE_BYTES = 4096

_HEADER_BYTES = 32
_FRAME_HEADER_BYTES = 24


def content_of(path: Path) -> memoryview:
    try:
        return memoryview(path.read_bytes())
    except FileNotFoundError:
        return memoryview(b"")


def commits(path: Path) -> Iterator[tuple[dict[int, memoryview], int]]:
    """The pages that each transaction changed, and the count of pages that it left."""
    changed = {}
    for frame in _frames(content_of(path)):
        number, count = struct.unpack_from(">II", frame)
        changed[number] = frame[_FRAME_HEADER_BYTES:]
        if count:
            yield changed, count
            changed = {}


def _frames(log: memoryview) -> list[memoryview]:
    """Those written since the log last began anew. They share its salt, but for a bad byte."""
    size, salt = _FRAME_HEADER_BYTES + PAGE_BYTES, log[16:24]
    frames = (log[at : at + size] for at in range(_HEADER_BYTES, len(log) - size + 1, size))
    return [frame for frame in frames if frame[8:12] == salt[:4] or frame[12:16] == salt[4:]]
