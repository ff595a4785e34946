"""The sounds of a grammar's own words, and where a transcript has something like them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product

import numpy as np

from robot.language import Locale
from robot.language.grammar.patterns import Choice, Pattern, Series, Value, Words
from robot.language.sounds import distances, sounded_out

_SLIPS_PER_SOUND = 0.5
_CHANGE_SLIPS = 0.5  # for changing a word at all, or many small ones could be made to fit anything
_SHORT_WORD = 2  # sounds: it may have gone unheard
_UNHEARD_SLIPS = 1.5
_LONGEST_STRETCH = 16
_RUN = 3  # sounds in a row
_LONG_TRANSCRIPT = 16  # sounds: enough for a language's own, longer runs
_SHORT_TRANSCRIPT = 9  # sounds: too few for a run to survive a slip
_LEAST_SHARED = 0.55
_LEAST_SHARED_UNSPACED = 0.35  # its templates are cut into stems and endings, too short for a run
_MOST_STRANGENESS = 3


class Vocabulary:
    def __init__(self, patterns: Iterable[Pattern], language: str, *, spaced: bool) -> None:
        self._spaced = spaced  # otherwise a misheard word is cut into others at random
        self._long_run = int(Locale(language).data("hearing")["telling_sounds"])
        self._single: set[str] = set()  # the sound of each word by itself

        @cache
        def sound(spelling: str) -> str:
            sounds = [word.sound for word in sounded_out(spelling, language)]
            self._single.update(sounds)
            return "".join(sounds)

        self._words = {pattern: list(_words_in([pattern], set())) for pattern in patterns}
        self.written = {
            words: {sound(heard.strip()): own for heard, own in reversed(words.spellings.items())}
            for words in {words for each in self._words.values() for words in each}
        }
        self._patterns_with: dict[str, list[Pattern]] = {}
        for pattern in self._words:
            ways = product(self.sounds_in([pattern]), {_RUN, self._long_run})
            for run in {run for one, length in ways for run in _runs(one, length)}:
                self._patterns_with.setdefault(run, []).append(pattern)

    def sounds_in(self, patterns: Iterable[Pattern]) -> set[str]:
        each = {words for pattern in patterns for words in self._words[pattern]}
        return set().union(*(self.written[words] for words in each))

    def shortlist(self, words: Sequence[str]) -> list[Pattern]:
        """The patterns that share enough with these sounds, those that share most first."""
        heard = "".join(words)
        is_short = len(heard) <= _SHORT_TRANSCRIPT
        if self._spaced and not is_short and self._strangeness(words) > _MOST_STRANGENESS:
            return []
        shared: dict[Pattern, set[int]] = defaultdict(set)
        length = self._long_run if len(heard) >= _LONG_TRANSCRIPT else _RUN
        for start, run in enumerate(_runs(heard, length)):
            for pattern in self._patterns_with.get(run, ()):
                shared[pattern].update(range(start, start + length))
        least = 0 if is_short else (_LEAST_SHARED if self._spaced else _LEAST_SHARED_UNSPACED)
        enough = [one for one in self._words if len(shared[one]) >= least * len(heard)]
        return sorted(enough, key=lambda one: -len(shared[one]))

    def _strangeness(self, words: Sequence[str]) -> float:
        """The slips from each word to the nearest that any pattern has."""
        unknown = [word for word in words if word not in self._single and not word.isdecimal()]
        if not unknown:
            return 0
        return float((distances(unknown, list(self._single)).min(axis=1) + _CHANGE_SLIPS).sum())


class Likenesses:
    """Where each of some patterns' words could lie in one transcript."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        patterns: Sequence[Pattern],
        heard: str,
        names: Mapping[str, str],
    ) -> None:
        """`names` is from the sound of each to its spelling."""
        self._names = {sound: name for sound, name in names.items() if len(sound) > _SHORT_WORD}
        self._written = vocabulary.written
        self._heard = heard
        sounds = vocabulary.sounds_in(patterns).union(self._names)
        self._sounds = [s for s in sounds if len(s) <= 2 * len(heard)]
        lengths = np.array([[len(sound)] for sound in self._sounds])
        self._allowed = np.maximum(_SLIPS_PER_SOUND * lengths, np.minimum(lengths + 1, _SHORT_WORD))
        self._from = cache(self._work_out)

    def of(self, words: Words, start: int) -> list[tuple[float, int, str]]:
        """Those that could begin at `start`: by how many slips, their end, and their spelling."""
        return self._of(self._written[words], start)

    def of_names(self, start: int) -> list[tuple[float, int, str]]:
        return self._of(self._names, start)

    def _of(self, written: Mapping[str, str], start: int) -> list[tuple[float, int, str]]:
        found = self._from(start)
        return [(*fit, own) for sound, own in written.items() for fit in found.get(sound, ())]

    def _work_out(self, start: int) -> dict[str, list[tuple[float, int]]]:
        ahead = re.split(r"\d", self._heard[start : start + _LONGEST_STRETCH])[0]  # digits stay
        slips = distances([ahead[:end] for end in range(len(ahead) + 1)], self._sounds).T
        fits = slips <= np.minimum(self._allowed, slips.min(axis=1, keepdims=True) + 1)
        found: dict[str, list[tuple[float, int]]] = {}
        for (row, length), by in zip(np.argwhere(fits).tolist(), slips[fits].tolist(), strict=True):
            cost = (by and by + _CHANGE_SLIPS) if length else min(by, _UNHEARD_SLIPS)
            found.setdefault(self._sounds[row], []).append((cost, start + length))
        return found


def _runs(sound: str, length: int) -> list[str]:
    return [sound[at : at + length] for at in range(len(sound) - length + 1)]


def _words_in(patterns: Iterable[Pattern], seen: set[Pattern]) -> Iterator[Words]:
    for pattern in patterns:
        if pattern in seen:
            continue
        seen.add(pattern)
        match pattern:
            case Words():
                yield pattern
            case Series():
                yield from _words_in(pattern.parts, seen)
            case Choice():
                yield from _words_in(pattern.options, seen)
            case Value() if pattern.wording:
                yield from _words_in([pattern.wording], seen)
