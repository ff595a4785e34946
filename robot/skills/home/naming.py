"""Names as keys to compare, by a language's words.yaml."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from robot.language import Locale
from robot.language.grammar.text import key_of


def key(name: str, language: str) -> str:
    return key_of("".join(_pieces(name, language)))


@lru_cache(maxsize=8192)
def keys(names: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(key(name, language) for name in names) - {""}


@lru_cache(maxsize=8192)
def beginnings(names: tuple[str, ...], language: str) -> frozenset[str]:
    return _telling(first for name in names for first, _ in _cuts(name, language))


@lru_cache(maxsize=8192)
def endings(names: tuple[str, ...], language: str) -> frozenset[str]:
    return _telling(rest for name in names for _, rest in _cuts(name, language))


@lru_cache(maxsize=8192)
def stems(names: tuple[str, ...], language: str) -> frozenset[str]:
    """ "Freezer plug" is the freezer."""
    fitting = Locale(language).of("home")["fitting"]
    return _telling(key(re.sub(fitting, "", _plain(name)), language) for name in names)


@cache
def kinds(table: str, language: str) -> dict[str, list[str]]:
    rows = Locale(language).of("home")[table].items()
    return {key(word, language): kinds.split() for kinds, words in rows for word in words}


def in_other_words(phrase: str, language: str) -> Iterator[str]:
    """The owner may have called the lounge "Living room"."""
    plain = _plain(phrase)
    for words in Locale(language).of("home")["synonyms"]:
        if said := next((word for word in words if word in plain), None):
            yield from (plain.replace(said, word) for word in words if word != said)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _pieces(name: str, language: str) -> list[str]:
    words = Locale(language).of("home")
    pieces = re.findall(words["piece"], re.sub(words["unsaid"], " ", _plain(name)))
    return [words["same"].get(piece, piece) for piece in pieces]


def _cuts(name: str, language: str) -> Iterator[tuple[str, str]]:
    pieces = _pieces(name, language)
    for at in range(len(pieces)):
        yield key_of("".join(pieces[:at])), key_of("".join(pieces[at:]))


def _telling(parts: Iterator[str]) -> frozenset[str]:
    return frozenset(part for part in parts if len(part) > 1 and not part.isdecimal())
