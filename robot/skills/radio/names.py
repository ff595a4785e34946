"""Names as they are said, and as strangers write them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from rapidfuzz import fuzz

from robot.language import Locale

T = TypeVar("T")

MAX_NAME_CHARS = 120

_NEARLY = 86
_WORD = re.compile(r"[a-z]+|\d+|[^\W_]")  # where there are no spaces, each character is a word
_ACCENT = re.compile("[\u0300-\u036f'’]")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def tidy(text: str) -> str:
    """One short line, with no control characters."""
    shown = (char if char.isprintable() else " " for char in text[: 4 * MAX_NAME_CHARS])
    return " ".join("".join(shown).split())[:MAX_NAME_CHARS]


def as_written(said: str, locale: Locale) -> str:
    """ "radio four" is "radio 4"."""
    for pattern, written in locale.of("radio")["written"].items():
        said = re.sub(pattern, written, said, flags=re.IGNORECASE)
    return said


def closest(
    said: str, things: Iterable[T], names_of: Callable[[T], Iterable[str]], locale: Locale
) -> list[T]:
    """All those that fit equally well, if any fits."""
    asked = {_words(said), _words(as_written(said, locale))} - {()}
    fit = cache(lambda name: max((_fit(words, _words(name)) for words in asked), default=0))
    scored = [(max(map(fit, names_of(thing))), thing) for thing in things]
    best = max((score for score, _ in scored), default=0)
    return [thing for score, thing in scored if score == best > 0]


def key(name: str) -> str:
    """The same for every way to write a name."""
    return "".join(_words(name.replace("&", "and")))


def _words(name: str) -> tuple[str, ...]:
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(_WORD.findall(unicodedata.normalize("NFC", bare).translate(_TO_KATAKANA)))


def _fit(asked: tuple[str, ...], name: tuple[str, ...]) -> int:
    """3 for the same name, 2 for a part of it, and 1 for a near one with the same numbers."""
    said, whole = "".join(asked), "".join(name)
    if said == whole:
        return 3
    if len(said) > 1 and f" {' '.join(asked)} " in f" {' '.join(name)} ":
        return 2
    is_near = fuzz.ratio(said, whole) >= _NEARLY
    return int(is_near and re.findall(r"\d+", said) == re.findall(r"\d+", whole))
