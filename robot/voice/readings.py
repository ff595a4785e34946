"""Applies a language's rules for what its engines misread. docs/voice.md gives their form."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from pkgutil import resolve_name

from unicode_rbnf import FormatPurpose, RbnfEngine

from robot.language import Locale

Filter = Callable[[str], str]

_NAME = re.compile(r"<([a-z_]+)>")
_FIELD = re.compile(r"\{(\d)(?::([a-z_ ]+))?\}")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


class Readings:
    def __init__(self, locale: Locale) -> None:
        self._shapes: dict[str, str] = {}
        self._filters: dict[str, Filter] = {
            "lower": str.lower,
            "unaccented": _unaccented,
            "unpadded": lambda digits: str(int(digits)),
            "spaced": lambda text: " ".join(filter(str.isalnum, text)),
            "roman": _from_roman,
            "cardinal": partial(_spelt, locale.language, FormatPurpose.CARDINAL),
            "ordinal": partial(_spelt, locale.language, FormatPurpose.ORDINAL),
            "year": partial(_spelt, locale.language, FormatPurpose.YEAR),
        }
        files = [locale.data(f"readings/{name}") for name in locale.data("voice")["readings"]]
        for file in files:
            self._shapes |= file.get("shapes", {})
            for name, words in file.get("words", {}).items():
                self._learn(name, words)
            for name, function in file.get("functions", {}).items():
                self._filters[name] = partial(_call, function)
        self._rules = [
            (re.compile(self._expanded(pattern)), partial(self._filled, template))
            for file in files
            for pattern, template in file["rules"].items()
        ]

    def apply(self, text: str) -> str:
        for pattern, reading in self._rules:
            text = pattern.sub(reading, text)
        return text

    def _learn(self, name: str, words: str | Mapping[str, str]) -> None:
        if isinstance(words, str):
            self._shapes[name] = _any_of(words.split())
        else:
            self._shapes[name] = shape = _any_of(words)
            self._filters[name] = partial(re.sub, shape, lambda word: words[word[0]])

    def _expanded(self, pattern: str) -> str:
        return _NAME.sub(lambda name: f"(?:{self._expanded(self._shapes[name[1]])})", pattern)

    def _filled(self, template: str, match: re.Match[str]) -> str:
        def fill(field: re.Match[str]) -> str:
            text = match[int(field[1])] or ""
            for name in (field[2] or "").split():
                text = text and self._filters[name](text)
            return text

        return _FIELD.sub(fill, template)


@cache
def readings(language: str) -> Readings:
    return Readings(Locale(language))


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def _from_roman(numeral: str) -> str:
    values = [_ROMAN[letter] for letter in numeral]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return str(sum(-value if value < following else value for value, following in pairs))


def _spelt(language: str, purpose: FormatPurpose, digits: str) -> str:
    return _speller(language).format_number(int(digits), purpose).text


@cache
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


@lru_cache(maxsize=1024)
def _call(function: str, text: str) -> str:
    """A library is imported when its first word comes."""
    return str(resolve_name(function)(text))
