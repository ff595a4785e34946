"""The parts of a compiled template.

A pattern takes the positions reached so far and returns those that it can reach. Only the best
parse is kept for each position, so repetitive input cannot make the work grow exponentially.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from robot.language.grammar.text import LONGEST_CLUE, Reader, Text, key_of

Slot = tuple[str, Any]


class Span(NamedTuple):
    """A stretch of free text."""

    start: int
    end: int


class Parse(NamedTuple):
    slots: tuple[Slot, ...] = ()
    free: int = 0  # characters taken as free text: the fewer, the more was understood

    def given(self, name: str, value: object, free: int = 0) -> "Parse":
        return Parse((*self.slots, (name, value)), self.free + free)

    def as_said(self, text: Text) -> list[Slot]:
        """The slots, with free text in the person's own spelling."""
        return [(n, text.as_said(*v) if isinstance(v, Span) else v) for n, v in self.slots]


Reached = dict[int, Parse]


def _keep_best(reached: Reached, position: int, parse: Parse) -> None:
    if position not in reached or parse.free < reached[position].free:
        reached[position] = parse


class Pattern(ABC):
    clues: frozenset[str] = frozenset()  # if there are any, every match contains one of them

    @abstractmethod
    def advance(self, text: Text, starts: Reached) -> Reached: ...

    def may_be_in(self, text: Text) -> bool:
        return not self.clues or not self.clues.isdisjoint(text.runs)

    def ends(self, text: Text, start: int) -> list[int]:
        """The word edges that can be reached from `start`."""
        return [end for end in self.advance(text, {start: Parse()}) if end in text.edges]

    def read(self, text: Text, start: int) -> list[tuple[None, int]]:
        """`ends` as a `Reader`, whose findings the text keeps."""
        return [(None, end) for end in self.ends(text, start)]


class Words(Pattern):
    """Any one of some literal words. The empty one makes it optional."""

    def __init__(self, spellings: dict[str, str], keys: Iterable[str] = ()) -> None:
        """From each spelling that is heard to the template's own. Give their `keys` if known."""
        self.spellings = spellings
        self.keys = tuple(dict.fromkeys(keys or map(key_of, spellings)))
        self._is_optional = "" in self.keys
        self._spoken = tuple(filter(None, self.keys))
        if not self._is_optional:
            self.clues = frozenset([key[:LONGEST_CLUE] for key in self.keys])

    def advance(self, text: Text, starts: Reached) -> Reached:
        reached = dict(starts) if self._is_optional else {}
        said = text.key
        for start, parse in starts.items():
            if said.startswith(self._spoken, start):
                for key in self._spoken:
                    if said.startswith(key, start):
                        _keep_best(reached, start + len(key), parse)
        return reached


class Series(Pattern):
    def __init__(self, parts: Sequence[Pattern]) -> None:
        self.parts = parts
        self._telling = [part for part in parts if part.clues]
        self.clues = min((part.clues for part in self._telling), key=_chance, default=frozenset())

    def may_be_in(self, text: Text) -> bool:
        if self.clues and self.clues.isdisjoint(text.runs):
            return False
        return all(part.may_be_in(text) for part in self._telling)

    def advance(self, text: Text, starts: Reached) -> Reached:
        for part in self.parts:
            if not (starts := part.advance(text, starts)):
                break
        return starts


class Choice(Pattern):
    def __init__(self, options: Sequence[Pattern]) -> None:
        self.options = options
        if all(option.clues for option in options):
            self.clues = frozenset().union(*(option.clues for option in options))

    def advance(self, text: Text, starts: Reached) -> Reached:
        reached: Reached = {}
        for option in self.options:
            if option.clues and option.clues.isdisjoint(text.runs):
                continue
            for end, parse in option.advance(text, starts).items():
                _keep_best(reached, end, parse)
        return reached


class Value(Pattern):
    """Fills a slot with whatever a reader finds."""

    def __init__(
        self,
        slot: str,
        read: Reader,
        clues: frozenset[str] = frozenset(),
        wording: Pattern | None = None,
    ) -> None:
        """`wording` has the usual ways to say it, for when it was misheard."""
        self._slot, self._read, self.clues, self.wording = slot, read, clues, wording

    def advance(self, text: Text, starts: Reached) -> Reached:
        reached: Reached = {}
        for start, parse in starts.items():
            for value, end in text.read(self._read, start):
                _keep_best(reached, end, parse.given(self._slot, value))
        return reached


class FreeText(Pattern):
    """Whole words of the person's choosing: at most `longest` characters, and none `barred`."""

    def __init__(self, slot: str, longest: int, barred: Pattern | None = None) -> None:
        self._slot, self._longest, self._barred = slot, longest, barred

    def advance(self, text: Text, starts: Reached) -> Reached:
        reached: Reached = {}
        for start in sorted(starts.keys() & text.edges, reverse=True):
            for end in self._ends(text, start):
                parse = starts[start].given(self._slot, Span(start, end), free=end - start)
                if end in reached and reached[end].free < parse.free:
                    break  # a later start does better from here on
                reached[end] = parse
        return reached

    def _ends(self, text: Text, start: int) -> Iterator[int]:
        word_start = start
        for end in text.edges_in_order[bisect_right(text.edges_in_order, start) :]:
            if end - start > self._longest or (
                self._barred and text.read(self._barred.read, word_start)
            ):
                return
            yield end
            word_start = end


def one_of(options: Sequence[Pattern]) -> Pattern:
    words = [option for option in options if isinstance(option, Words)]
    literal = {heard: written for one in words for heard, written in one.spellings.items()}
    keys = [key for one in words for key in one.keys]
    others = [option for option in options if not isinstance(option, Words)]
    merged = [*others, Words(literal, keys)] if literal else others
    return merged[0] if len(merged) == 1 else Choice(merged)


def in_order(parts: Sequence[Pattern]) -> Pattern:
    """Neighbouring words are multiplied out while they are few, which matches faster."""
    merged: list[Pattern] = []
    for part in parts:
        last = merged[-1] if merged else None
        if isinstance(last, Words) and isinstance(part, Words) and _are_few(last, part):
            merged[-1] = _multiplied(last, part)
        else:
            merged.append(part)
    return merged[0] if len(merged) == 1 else Series(merged)


def _multiplied(first: Words, second: Words) -> Words:
    pairs = product(first.spellings.items(), second.spellings.items())
    spellings = {one[0] + other[0]: one[1] + other[1] for one, other in pairs}
    return Words(spellings, map("".join, product(first.keys, second.keys)))


def _are_few(first: Words, second: Words) -> bool:
    return len(first.keys) * len(second.keys) <= 24


@lru_cache(maxsize=256)
def _chance(clues: frozenset[str]) -> float:
    """Fewer and longer clues are less likely to turn up by chance."""
    return sum(4.0 ** -len(clue) for clue in clues)
