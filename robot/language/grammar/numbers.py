"""Numbers as people and recognisers write them: 25, 2.5, "twenty five", 二十五, にじゅうご."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal

from robot.language import Locale
from robot.language.grammar.patterns import Words
from robot.language.grammar.text import Reader, Text, key_of

Reading = tuple[float, int]  # a value, and the position after it

_MOST_DECIMALS = 8
_DIGITS = re.compile(r"(\d{1,30}+(?:,\d{3})*+(?:\.\d++)?+|\.\d++)(?![\d:.,/-]) ?")
_FRACTION = re.compile(r"(?:(\d{1,30})[ -])?([1-9])/([1-9]\d?)(?![\d/])")
_CLOCK_DIGITS = re.compile(r"(\d\d?)[:. -]?(\d\d)(?!\d)")
# Or たまご十分 could be たま and 50 minutes.
_KANA_WITH_KANJI = re.compile(r"[ぁ-ん\u3099][一-龥]|[一-龥][ぁ-ん]")


class Numbers:
    def __init__(self, locale: Locale) -> None:
        data = locale.data("numbers")
        self._words = _by_key(data["words"])
        self._scales = _by_key(data["scales"])
        self._minus, self._point, self._and = (
            tuple(map(key_of, data[name])) for name in ("minus", "point", "and")
        )
        plain = {**data["words"], **data["scales"]}
        self.wording = Words({word: digits for digits, words in plain.items() for word in words})
        self._openings = (*self._words, *self._scales, *self._minus, *"-.0123456789")

    def read(self, text: Text, start: int) -> Iterator[Reading]:
        """Every number that begins at `start`: "twenty five" is 25, and also 20 and a rest."""
        key = text.key
        if start not in text.edges or not key.startswith(self._openings, start):
            return
        signs = [(1, start)] + [(-1, end) for end in _after(("-", *self._minus), key, start)]
        for sign, position in signs:
            for whole, whole_end in self._whole(key, position, math.inf):
                for value, end in [(whole, whole_end), *self._decimals(key, whole, whole_end)]:
                    if end in text.edges and not _KANA_WITH_KANJI.search(key, position, end):
                        yield sign * (int(value) if value == int(value) else value), end

    def find(self, text: Text) -> Iterator[tuple[float, int, int]]:
        """Each number in `text` at its longest, with its start and its end."""

        def merit(reading: Reading) -> tuple[bool, int]:
            # "One hundred and five hundred" is not 105 and a hundred.
            return not text.key.startswith(tuple(self._scales), reading[1]), reading[1]

        end = 0
        for start in text.edges_in_order:
            if start >= end and (readings := text.read(self.read, start)):
                value, end = max(readings, key=merit)
                yield value, start, end

    def whole_between(self, least: int, most: int) -> Reader:
        def read(text: Text, start: int) -> Iterator[Reading]:
            for value, end in text.read(self.read, start):
                if isinstance(value, int) and least <= value <= most:
                    yield value, end

        return read

    def _whole(self, key: str, start: int, below: float) -> Iterator[Reading]:
        small = [(value, end) for value, end in self._small(key, start) if value < below]
        yield from small
        for count, position in [(1, start), *small]:
            yield from self._scaled(key, count, position, below)

    def _small(self, key: str, start: int) -> Iterator[Reading]:
        if digits := _DIGITS.match(key, start):
            yield float(digits[1].replace(",", "")), digits.end()
        for value, end in _values(self._words, key, start):
            yield value, end
            if value >= 20:
                units = _values(self._words, key, end)
                yield from ((value + unit, after) for unit, after in units if 0 < unit < 10)

    def _scaled(self, key: str, count: float, start: int, below: float) -> Iterator[Reading]:
        """`count` hundreds, say, with whatever smaller number follows."""
        for scale, end in _values(self._scales, key, start):
            if not count < scale < below:
                continue
            scaled = float(Decimal(str(count)) * Decimal(scale))  # 1.1 * 100 is not 110 in floats
            readings = [(scaled, end)]
            for position in (end, *_after(self._and, key, end)):
                rests = self._whole(key, position, scale)
                readings += [(scaled + rest, after) for rest, after in rests]
            for value, after in readings:
                yield value, after
                yield from self._scaled(key, value, after, below)

    def _decimals(self, key: str, whole: float, start: int) -> Iterator[Reading]:
        for position in _after(self._point, key, start):
            for digits, end in self._digits(key, position, _MOST_DECIMALS):
                value = float(f"{whole:.0f}.{digits}")
                yield value, end
                yield from self._scaled(key, value, end, math.inf)

    def _digits(self, key: str, start: int, most: int) -> Iterator[tuple[str, int]]:
        """Digits said one by one: "one four" is 1, and also 14."""
        for digit, end in _values(self._words, key, start) if most else ():
            if digit < 10:
                yield str(digit), end
                for rest, after in self._digits(key, end, most - 1):
                    yield f"{digit}{rest}", after


def read_clock_digits(text: Text, start: int) -> Iterator[tuple[str, int]]:
    """7:30, 7.30, 7 30 or 730, as "7:30"."""
    if start in text.edges and (digits := _CLOCK_DIGITS.match(text.key, start)):
        yield f"{digits[1]}:{digits[2]}", digits.end()


def read_fraction_digits(text: Text, start: int) -> Iterator[Reading]:
    """2/3, 1 1/2 or 1-1/2. "11/2" is not read: it may be 1 1/2 with its space lost."""
    if start in text.edges and (digits := _FRACTION.match(text.key, start)):
        whole, parts, of = map(int, digits.groups("0"))
        if parts < of:
            yield whole + parts / of, digits.end()


def _by_key(spellings: dict[str, list[str]]) -> dict[str, int]:
    return {key_of(word): int(value) for value, words in spellings.items() for word in words}


def _values(words: dict[str, int], key: str, start: int) -> list[Reading]:
    return [(n, start + len(word)) for word, n in words.items() if key.startswith(word, start)]


def _after(words: tuple[str, ...], key: str, start: int) -> list[int]:
    return [start + len(word) for word in words if key.startswith(word, start)]
