"""Spots what may be a date in a sentence, by the templates of its language's periods.yaml."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from robot.language import Locale
from robot.language.grammar.patterns import Parse, Pattern, Slot
from robot.language.grammar.templates import Grammar
from robot.language.grammar.text import Text

Fields = Mapping[str, str]

_YEAR, _SHORT = r"(?P<year>(?:19|20)\d\d)", r"\d\d?"
_IN_DIGITS = [
    re.compile(rf"(?<![a-z\d/]){date}(?![a-z\d/])")
    for date in (
        rf"{_YEAR}[-/.](?P<month>{_SHORT})[-/.](?P<day>{_SHORT})",
        rf"(?P<one>{_SHORT})[-/.](?P<other>{_SHORT})[-/.]{_YEAR}",
        rf"(?P<one>{_SHORT})/(?P<other>{_SHORT})(?:/(?P<year>{_SHORT}))?",
    )
]
_REACH = 36  # characters of a phrase on each side of a telltale word
_UNREADABLE = "ʔ"  # a letter that no template has


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    fields: Fields


@lru_cache(1024)
def phrases_in(text: str, language: str) -> tuple[Phrase, ...]:
    """In the order of their templates, so those of two templates may overlap."""
    locale = Locale(language)
    data = locale.of("memory")["periods"]
    masked = re.sub(data["never"], lambda found: _UNREADABLE * len(found[0]), text)
    in_words = (
        phrase
        for start, end in _stretches(masked, data["telltale"])
        for phrase in _in_words(masked[start:end], start, locale)
        if not re.fullmatch(data["no_phrase"], text[phrase.start : phrase.end])
    )
    return (*_in_digits(masked), *in_words)


def _stretches(text: str, telltale: str) -> list[tuple[int, int]]:
    """Where the templates are worth trying. A search reads many messages, and most have no date."""
    stretches: list[tuple[int, int]] = []
    for found in re.finditer(telltale, text):
        start = max(found.start() - _REACH, 0)
        if stretches and start <= stretches[-1][1]:
            start = stretches.pop()[0]
        stretches.append((start, found.end() + _REACH))
    return stretches


def _in_words(stretch: str, offset: int, locale: Locale) -> Iterator[Phrase]:
    spaced = locale.data("grammar")["spaces_between_words"] == "yes"
    said = Text(re.sub("['’]", " ", stretch), spaced=spaced)
    for pattern, given in _templates(locale.language):
        for place, slots in _spotted(pattern, said) if pattern.may_be_in(said) else ():
            yield Phrase(offset + place.start, offset + place.stop, {**given, **_fields(slots)})


def _in_digits(text: str) -> Iterator[Phrase]:
    for date in _IN_DIGITS:
        for found in date.finditer(text):
            said = {name: digits for name, digits in found.groupdict().items() if digits}
            yield Phrase(*found.span(), said | {"unit": "year"})


def _spotted(pattern: Pattern, said: Text) -> Iterator[tuple[slice, Iterable[Slot]]]:
    """Each at its longest. Whatever comes before a phrase is free text, which gives its start."""
    reached = pattern.advance(said, {start: Parse(free=start) for start in said.edges_in_order})
    passed = 0
    for end in sorted(reached.keys() & said.edges, key=lambda end: (reached[end].free, -end)):
        if (parse := reached[end]).free >= passed:
            passed = end
            yield said.source_of(parse.free, end), parse.slots


def _fields(slots: Iterable[Slot]) -> Fields:
    fields, year = {}, 0
    for name, value in slots:
        match name:
            case "century":
                year = 100 * value
            case "digit":
                year = 10 * year + value
            case "year":
                year += int(value)
            case _:
                fields[name] = str(value)
    return fields | {"year": str(year)} if year else fields


def prepare(language: str) -> None:
    """Compile what the first date would wait for."""
    _templates(language)


@cache
def _templates(language: str) -> list[tuple[Pattern, Fields]]:
    locale = Locale(language)
    data = locale.of("memory")["periods"]
    grammar = Grammar(locale, robot_name="").extended(data)
    return [(grammar.compile(template), given) for template, given in data["phrases"].items()]
