"""How written words sound, roughly, in one alphabet for every language.

A language's hearing.yaml gives its `script` and its `sounds`. If its spelling does not show how a
word is read, its folder also has a reading.py.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from rapidfuzz.distance import Levenshtein

from robot.core.settings import languages
from robot.language import Locale

_ALIKE = ("aeiouyw", "bpvf", "dtT", "gk", "jCS", "sz", "lr", "mn")
_FAMILY = {sound: family for family in _ALIKE for sound in family}

_Read = Callable[[str], Iterable[tuple[int, int, str]]]


@dataclass(frozen=True)
class SoundedWord:
    """The least that a name can begin or end on: a word, or a syllable of an unknown word."""

    start: int  # in the text
    end: int
    sound: str


def sounded_out(text: str, language: str) -> Iterator[SoundedWord]:
    """A word in another language's script is read as that language reads it."""
    for word in _words(language).finditer(text):
        its_language = word.lastgroup or language
        for start, end, letters in _reader(its_language)(word[0]):
            yield SoundedWord(
                word.start() + start, word.start() + end, _by_rule(letters, its_language)
            )


def sound_of(text: str, language: str) -> str:
    return "".join(word.sound for word in sounded_out(text, language))


def distance(sound: str, other: str) -> float:
    """How many sounds differ. One that is swapped for another of its family counts as half."""
    return Levenshtein.distance(_with_families(sound), _with_families(other)) / 2


def _with_families(sound: str) -> list[str]:
    single = re.sub(r"(.)\1+", r"\1", sound)
    return [part for one in single for part in (_FAMILY.get(one, one), one)]


@cache
def _words(language: str) -> re.Pattern[str]:

    scripts = {name: Locale(name).data("hearing")["script"] for name in [language, *languages()]}
    known = (f"(?P<{name}>{script})" for name, script in scripts.items())
    return re.compile("|".join([*known, r"[^\W_]+"]))


@cache
def _reader(language: str) -> _Read:
    module = f"{__package__}.{language}.reading"
    return import_module(module).read if find_spec(module) else _as_spelt


def _as_spelt(word: str) -> Iterator[tuple[int, int, str]]:
    yield 0, len(word), "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.lower())))


def _by_rule(letters: str, language: str) -> str:
    for pattern, sound in Locale(language).data("hearing")["sounds"].items():
        letters = re.sub(pattern, sound, letters)
    return letters
