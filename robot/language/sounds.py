"""How written words sound, roughly, in one alphabet for every language.

A language's hearing.yaml gives its `script` and its `sounds`. If its spelling does not show how a
word is read, its folder also has a reading.py.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from robot.core.settings import languages
from robot.language import Locale

_ALIKE = ("aeiouyw", "bpvf", "dtT", "gk", "jCS", "sz", "lr", "mn")
_FAMILY = {sound: chr(number) for number, family in enumerate(_ALIKE) for sound in family}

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


def distances(sounds: Sequence[str], others: Sequence[str]) -> NDArray[np.float32]:
    """The `distance` of every pair, with a row for each of `sounds`."""
    pairs = [list(map(_with_families, some)) for some in (sounds, others)]
    return np.asarray(cdist(*pairs, scorer=Levenshtein.distance) / 2, np.float32)


@lru_cache(maxsize=32_768)
def _with_families(sound: str) -> str:
    return "".join(_FAMILY.get(one, one) + one for one, _ in groupby(sound))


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


@lru_cache(maxsize=4096)
def _by_rule(letters: str, language: str) -> str:
    for pattern, sound in Locale(language).data("hearing")["sounds"].items():
        letters = re.sub(pattern, sound, letters)
    return letters
