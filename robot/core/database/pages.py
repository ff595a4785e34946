"""Reads rows straight from a file and its log, since SQLite gives up at the first bad byte.

The format is described at https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from pathlib import Path

from robot.core.database.log import PAGE_BYTES, commits, content_of

LEAF, INTERIOR = 13, 5  # a table page's first byte

Record = tuple[int, tuple[object, ...]]  # a rowid and its values

_FILE_HEADER_BYTES = 100
_MOST_IN_A_CELL = PAGE_BYTES - 35
_LEAST_IN_A_CELL = (PAGE_BYTES - 12) * 32 // 255 - 23
_NUMBER_BYTES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)


class Pages:
    """A file's pages by number, as the last commit in its log left them."""

    def __init__(self, file: Path, log: Path) -> None:
        content = content_of(file)
        starts = enumerate(range(0, len(content), PAGE_BYTES), 1)
        self._pages = {number: content[start : start + PAGE_BYTES] for number, start in starts}
        for changed, count in commits(log):
            self._pages |= changed
            for beyond in range(count + 1, len(self._pages) + 1):  # VACUUM shrinks a file
                self._pages.pop(beyond, None)

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._pages))

    def __getitem__(self, number: int) -> bytes:
        """A missing page reads as zeros."""
        return bytes(self._pages.get(number, b"")).ljust(PAGE_BYTES, b"\0")

    def kind(self, number: int) -> int:
        return self[number][_start(number)]

    def leaves(self, root: int) -> set[int]:
        """The pages at which a table's tree ends, whether or not they can be read."""
        seen, waiting = set(), [root]
        while waiting:
            if (number := waiting.pop()) in seen:
                continue
            seen.add(number)
            if self.kind(number) == INTERIOR:
                page, start = self[number], _start(number)
                cells = [start + 8, *_pointers(page, start + 12)[: _number(page, start + 3, 2)]]
                waiting += [_number(page, cell, 4) for cell in cells]
        return {number for number in seen if self.kind(number) != INTERIOR}

    def cell_count(self, number: int) -> int:
        page, start = self[number], _start(number)
        return min(_number(page, start + 3, 2), len(_pointers(page, start + 8)))

    def records(self, number: int) -> Iterator[Record]:
        """Those of a leaf that can be read, even if its header counts them wrongly."""
        page, start = self[number], _start(number)
        pointers = _pointers(page, start + 8)
        count, content = _number(page, start + 3, 2), _number(page, start + 5, 2)
        counted = pointers[:count] if count <= len(pointers) else []
        # A pointer that is neither counted nor into the content may lead to a deleted row.
        for cell in dict.fromkeys(counted + [cell for cell in pointers if cell >= content]):
            try:
                size, at = _varint(page, cell)
                rowid, at = _varint(page, at)
                yield rowid, _values(self._payload(page, at, size))
            except (IndexError, ValueError, struct.error):
                continue

    def _payload(self, page: bytes, at: int, size: int) -> bytes:
        if size <= _MOST_IN_A_CELL:
            return page[at : at + size]
        here = _LEAST_IN_A_CELL + (size - _LEAST_IN_A_CELL) % (PAGE_BYTES - 4)
        here = here if here <= _MOST_IN_A_CELL else _LEAST_IN_A_CELL
        payload, following, seen = page[at : at + here], _number(page, at + here, 4), set()
        while len(payload) < size and following in self._pages and following not in seen:
            seen.add(following)
            payload, following = payload + self[following][4:], _number(self[following], 0, 4)
        return payload[:size]


def _start(number: int) -> int:
    return _FILE_HEADER_BYTES if number == 1 else 0


def _pointers(page: bytes, start: int) -> list[int]:
    """Up to the first two that are zero, or to where the cells themselves begin."""
    pointers: list[int] = []
    for at in range(start, PAGE_BYTES, 2):
        if not _number(page, at, 4) or at in pointers:
            break
        pointers.append(_number(page, at, 2))
    return pointers


def _number(page: bytes, at: int, size: int) -> int:
    return int.from_bytes(page[at : at + size])


def _varint(content: bytes, start: int) -> tuple[int, int]:
    """A number, and where it ends."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | content[at] & 0x7F
        if content[at] < 0x80:
            return value, at + 1
    raise ValueError("no store has a size or a rowid so large")


def _values(payload: bytes) -> tuple[object, ...]:
    header_end, at = _varint(payload, 0)
    values, start = [], header_end
    while at < header_end:
        code, at = _varint(payload, at)
        end = start + (_NUMBER_BYTES[code] if code < 12 else (code - 12) // 2)
        values.append(_value(code, payload[start:end]))
        start = end
    if start != len(payload) or not values:
        raise ValueError("the values do not fill the record")
    return tuple(values)


def _value(code: int, content: bytes) -> object:
    if code >= 12:
        return content.decode(errors="replace") if code % 2 else content
    if code == 7:
        return struct.unpack(">d", content)[0]
    return {0: None, 8: 0, 9: 1}.get(code, int.from_bytes(content, signed=True))
