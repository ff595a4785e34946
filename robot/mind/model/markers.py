"""Finding a model's markup in text that may be cut anywhere."""

import re
from bisect import bisect_left
from collections.abc import Iterable

_MID_WORD = re.compile(r"\B\w", re.A)


class Markers:
    def __init__(self, markers: Iterable[str]) -> None:
        self._sorted = sorted(marker.lower() for marker in markers)
        self._longest = max(map(len, self._sorted), default=0)
        # Backwards, so that a marker is tried before any that it begins with.
        self.pattern = re.compile("|".join(map(re.escape, reversed(self._sorted))), re.I | re.A)

    def unfinished_at(self, text: str) -> int:
        """Where a marker may be beginning at the end of `text`; else its length."""
        starts = range(max(0, len(text) - self._longest), len(text))
        possible = (at for at in starts if not _MID_WORD.match(text, at))
        return next((at for at in possible if self._could_grow(text[at:].lower())), len(text))

    def _could_grow(self, start: str) -> bool:
        at = bisect_left(self._sorted, start)
        return any(each != start and each.startswith(start) for each in self._sorted[at : at + 2])
