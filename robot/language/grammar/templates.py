"""Compiles templates, in hassil's syntax, into patterns.

hassil parses them. Its own matcher reads only the numbers of a range that it has spelt out in
advance, and cannot take たいまー for タイマー while free text keeps the spelling it was said in.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, partial
from itertools import permutations
from typing import Any

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from robot.language import Locale
from robot.language.grammar.durations import seconds_in
from robot.language.grammar.numbers import Numbers, read_clock_digits, read_fraction_digits
from robot.language.grammar.patterns import (
    FreeText,
    Parse,
    Pattern,
    Value,
    Words,
    in_order,
    one_of,
)
from robot.language.grammar.text import Reader, Text

SlotKind = Callable[[str], Pattern]  # makes the pattern that fills a slot of the given name

LONGEST_TEXT = 1000
_MOST_IN_ANY_ORDER = 4
_MOST_FILLERS = 6  # on each side of a request


class TemplateError(ValueError):
    """A template cannot be compiled."""


class Grammar:
    """A language's `<rules>` and `{lists}`, from its grammar.yaml and schedule.yaml."""

    def __init__(self, locale: Locale, robot_name: str) -> None:
        data = locale.data("grammar")
        self._hesitation = re.compile(data["hesitation"])
        self.spaced = data["spaces_between_words"] == "yes"
        self._spellings: dict[str, list[str]] = data["spellings"]
        known = "|".join(sorted(map(re.escape, self._spellings), key=len, reverse=True))
        self._respelt = re.compile(rf"\b({known})\b" if self.spaced else f"({known})")
        self._literal = cache(self._spelt_every_way)
        self._rules: dict[str, Pattern] = {"robot": Words({robot_name: robot_name})}
        self._numbers = Numbers(locale)
        self.number_words = self._numbers.wording
        self._kinds: dict[str, SlotKind] = {
            "number": _kind(self._numbers.read, wording=self.number_words),
            "clock_digits": _kind(read_clock_digits),
            "fraction_digits": _kind(read_fraction_digits),
            "text": lambda slot: FreeText(slot, LONGEST_TEXT),
        }
        self._learn(data)
        duration, longest = self.rule("length_of_time"), int(data["longest_name"])
        self._kinds["duration"] = _kind(_duration_reader(duration), duration.clues, duration)
        for kind in ("name", "label"):
            barred = self.rule(f"not_in_a_{kind}")
            self._kinds[kind] = partial(FreeText, longest=longest, barred=barred)
        self._learn(locale.data("schedule"))

    def text(self, said: str) -> Text:
        return Text(self._hesitation.sub(" ", said), spaced=self.spaced)

    def extended(self, data: Mapping[str, Any]) -> "Grammar":
        """A copy that also knows the `lists` and `rules` of `data`."""
        grammar = copy(self)
        grammar._rules, grammar._kinds = dict(self._rules), dict(self._kinds)
        grammar._learn(data)
        return grammar

    def rule(self, name: str) -> Pattern:
        if name not in self._rules:
            raise TemplateError(f"there is no rule <{name}>")
        return self._rules[name]

    def past(self, fillers: str, said: Text, start: int) -> list[int]:
        """`start`, and the position after each of the rule `fillers` that follows it."""
        found = newest = {start}
        for _ in range(_MOST_FILLERS):
            newest = {end for at in newest for end in self.rule(fillers).ends(said, at)} - found
            found = found | newest
        return sorted(found)

    def compile(self, template: str) -> Pattern:
        try:
            return self._pattern(parse_sentence(template).expression)
        except (ParseError, AssertionError, RecursionError):
            raise TemplateError(f"the brackets of {template!r} do not pair up") from None

    def _learn(self, data: Mapping[str, Any]) -> None:
        """A list maps each value to its template, or is another name for a kind of slot."""
        for name, values in data.get("lists", {}).items():
            self._kinds[name] = (
                self._kind(values) if isinstance(values, str) else self._list(values)
            )
        for name, templates in data.get("rules", {}).items():
            options = [templates] if isinstance(templates, str) else templates
            self._rules[name] = one_of([self.compile(option) for option in options])

    def _kind(self, name: str) -> SlotKind:
        if name not in self._kinds:
            raise TemplateError(f"there is nothing called {{{name}}}")
        return self._kinds[name]

    def _list(self, templates: Mapping[Any, str]) -> SlotKind:
        patterns = {value: self.compile(template) for value, template in templates.items()}
        anything = one_of(list(patterns.values()))

        def read(text: Text, start: int) -> Iterator[tuple[Any, int]]:
            if anything.advance(text, {start: Parse()}):
                for value, pattern in patterns.items():
                    yield from ((value, end) for end in pattern.advance(text, {start: Parse()}))

        return _kind(read, anything.clues, anything)

    def _pattern(self, node: syntax.Expression) -> Pattern:
        if isinstance(node, syntax.TextChunk):
            return self._literal(node.text)
        if isinstance(node, syntax.RuleReference):
            return self.rule(node.rule_name)
        if isinstance(node, syntax.ListReference):
            if bounds := node.get_inline_range():  # {1..12:hour}
                read = self._numbers.whole_between(*bounds[:2])
                return Value(node.slot_name, read, wording=self.number_words)
            return self._kind(node.list_name)(node.slot_name)
        assert isinstance(node, syntax.Group)
        parts = [self._pattern(item) for item in node.items]
        if isinstance(node, syntax.Alternative):
            return one_of(parts)
        if isinstance(node, syntax.Permutation):
            if len(parts) > _MOST_IN_ANY_ORDER:
                raise TemplateError(f"at most {_MOST_IN_ANY_ORDER} parts can come in any order")
            return one_of([in_order(order) for order in permutations(parts)])
        return in_order(parts or [Words({"": ""})])

    def _spelt_every_way(self, words: str) -> Pattern:
        pieces = self._respelt.split(words)
        spellings = (dict.fromkeys([one, *self._spellings.get(one, ())], one) for one in pieces)
        return in_order(list(map(Words, spellings)))


def _kind(
    read: Reader, clues: frozenset[str] = frozenset(), wording: Pattern | None = None
) -> SlotKind:
    return lambda slot: Value(slot, read, clues, wording)


def _duration_reader(pattern: Pattern) -> Reader:
    def read(text: Text, start: int) -> Iterator[tuple[float, int]]:
        for end, parse in pattern.advance(text, {start: Parse()}).items():
            if end in text.edges and (seconds := seconds_in(parse.slots)) is not None:
                yield seconds, end

    return read
