"""Text reduced to what can be heard: no case, width, accents, spaces or punctuation."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

Reader = Callable[["Text", int], Iterable[tuple[Any, int]]]  # gives values, and where each ends

LONGEST_CLUE = 8

_VOICING = "\u3099\u309a"  # the marks that turn か into が and は into ぱ
_SPOKEN_SIGNS = "%°"
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_PAUSES = ",.;:!?…、。，．！？"
_WITHIN_A_NUMBER = {":": ":", ".": ".", "/": "/", "⁄": "/", "-": "-"}
_ONE_WORD = re.compile("[一-龥]{2}|[ァ-ヶー]{2}")
_QUOTED = re.compile(r"""["“'「『]([^"“”「」『』]*)["”'」』]""")
_SPACE_IN_UNSPACED_SCRIPT = re.compile(r"(?<=[^ -~]) (?=[^ -~])")


@lru_cache(maxsize=4096)
def _fold(character: str) -> str:
    plain = unicodedata.normalize("NFKD", character).casefold().translate(_HIRAGANA)
    if "⁄" in plain[1:]:  # ½
        return plain.replace("⁄", "/")
    return "".join(c for c in plain if c.isalnum() or c in _VOICING + _SPOKEN_SIGNS)


def _sign(gap: str, after_digit: bool) -> str:
    """What to keep of the punctuation before a digit: 7:30, 2.5, 1,000 and -5 all need theirs."""
    gap = unicodedata.normalize("NFKC", gap).replace("−", "-")
    if after_digit:
        return gap if gap in ("", ",") else _WITHIN_A_NUMBER.get(gap.strip(), " ")
    return gap[-1] if gap[-2:] in (" -", " .") else ""


class Text:
    """`key` is what templates are compared with. Positions are positions in `key`."""

    def __init__(self, original: str, *, spaced: bool = True) -> None:
        self.original = original
        self._spaced = spaced
        self._sources: list[int] = []  # where each character of the key came from
        letters: list[str] = []
        gap_start = 0
        for index, character in enumerate(original):
            if not (folded := _fold(character)):
                continue
            if folded[0].isdecimal():
                gap = original[gap_start:index] or " " * ("/" in folded)  # 1½ is 1 1/2
                after_digit = bool(letters) and letters[-1].isdecimal()
                in_a_word = bool(letters) and letters[-1].isascii()
                folded = _sign(gap if in_a_word else f" {gap}", after_digit) + folded
            letters += folded
            self._sources += [index] * len(folded)
            gap_start = index + 1
        self.key = "".join(letters)
        inner = (i for i, pair in enumerate(pairwise(self.key), 1) if self._parts(i, *pair))
        self.edges_in_order = (0, *inner, len(self.key))  # where a word may begin or end
        self.edges = frozenset(self.edges_in_order)
        self._readings: dict[tuple[Reader, int], list[tuple[Any, int]]] = {}

    @cached_property
    def runs(self) -> frozenset[str]:
        """Every stretch of the key that is short enough to be a clue."""
        key, lengths = self.key, range(1, LONGEST_CLUE + 1)
        return frozenset(key[i : i + n] for i in range(len(key)) for n in lengths)

    def read(self, reader: Reader, start: int) -> list[tuple[Any, int]]:
        """What `reader` finds at `start`. Many templates ask, and it is worked out once."""
        if (reader, start) not in self._readings:
            self._readings[reader, start] = list(reader(self, start))
        return self._readings[reader, start]

    def position_of(self, index: int) -> int:
        """Where in the key a place in the original lies."""
        return bisect_left(self._sources, index)

    def gap(self, position: int) -> str:
        """The spaces and punctuation that stood just before `position`."""
        start = self._sources[position - 1] + 1 if position else 0
        end = self._sources[position] if position < len(self.key) else None
        return self.original[start:end]

    def pauses_at(self, position: int) -> bool:
        return any(mark in _PAUSES for mark in self.gap(position))

    def source_of(self, start: int, end: int) -> slice:
        """Where a stretch of the key lies in `original`."""
        return slice(self._sources[start], self._sources[end - 1] + 1)

    def splits_a_word(self, position: int) -> bool:
        """Where no spaces show it: whether kanji, or katakana, stand on both sides."""
        at = self._sources[position]
        return at > 0 and bool(_ONE_WORD.match(self.original, at - 1))

    def as_said(self, start: int, end: int) -> str:
        """A stretch of the key in the person's own spelling."""
        inner = self.original[self.source_of(start, end)]
        opening = re.split(rf"[\s{_PAUSES}]", self.gap(start))[-1]
        closing = re.split(rf"[\s{_PAUSES}]", self.gap(end))[0].rstrip("'’-")
        words = " ".join(f"{opening}{inner}{closing}".split())
        if quoted := _QUOTED.fullmatch(words):
            words = quoted[1]
        return words if self._spaced else _SPACE_IN_UNSPACED_SCRIPT.sub("", words)

    def _parts(self, position: int, before: str, after: str) -> bool:
        if after in _VOICING or self._sources[position - 1] == self._sources[position]:
            return before == " "
        if self._spaced or (before.isascii() and after.isascii()):
            gap = self.gap(position)
            return gap not in ("", "'", "’") or before.isdecimal() != after.isdecimal()
        return True


def key_of(words: str) -> str:
    if any(map(str.isdecimal, words)):
        return Text(words).key
    return "".join(map(_fold, words))
