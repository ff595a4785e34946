"""The sentences of a grammar that sound most like a transcript.

A pattern is laid along the transcript's sounds. Its own words may be a little off, at a cost in
slips. Numbers and free text can be taken as they were heard.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from robot.language.grammar.patterns import Choice, FreeText, Parse, Pattern, Series, Value, Words
from robot.language.grammar.templates import Grammar
from robot.language.grammar.text import Text, key_of
from robot.language.grammar.vocabulary import Likenesses, Vocabulary
from robot.language.phrases import Phrases
from robot.language.sounds import SoundedWord, sound_of, sounded_out

MOST_SOUNDS = 44  # in a transcript; anything longer is no command

_FREE_SLIPS = 1.5
_SLIPS_PER_SOUND = 0.33
_MOST_SLIPS = 5.5
_BEHIND_THE_BEST = 1.5
_MISHEARD_NUMBER_SLIPS = 1.0  # some number is near any short word
_FREE_TEXT_SLIPS_PER_SOUND = 0.35  # or any words at all would do better as a label
_SLIPS_PER_LETTER = 0.5
_NAME_LEEWAY = 2
_NAME_SLIPS = 0.6  # of the usual: a name that the house uses is likelier than a new one
_WAYS_KEPT = 2  # to each place
_WAYS_KEPT_UNSPACED = 4  # its particles are often as near as each other


class _Way(NamedTuple):
    slips: float
    end: int  # among the transcript's sounds
    words: str


class Sayable:
    def __init__(self, grammar: Grammar, patterns: Iterable[Pattern], language: str) -> None:
        self._grammar = grammar
        self.language = language
        self._vocabulary = Vocabulary(patterns, language, spaced=grammar.spaced)

    def nearest(self, heard: str, names: Iterable[str] = ()) -> list[str]:
        """Nearest first, and no two that sound the same. Free text may be one of the `names`."""
        text = self._grammar.text(heard)
        words = list(sounded_out(text.original, self.language))
        sound = "".join(sounds := [word.sound for word in words])
        if not (0 < len(sound) <= MOST_SOUNDS and (patterns := self._vocabulary.shortlist(sounds))):
            return []
        named = {sound_of(name, self.language): name for name in names}
        likenesses = Likenesses(self._vocabulary, patterns, sound, named)
        search = _Search(self._grammar, text, words, likenesses)
        by_sound: dict[str, str] = {}
        ways = sorted(search.whole(patterns), key=lambda way: way.slips)
        near = [way for way in ways if way.slips <= ways[0].slips + _BEHIND_THE_BEST]
        for way in sorted(near, key=lambda way: way.slips + _rewriting(text, way.words)):
            sentence = _spelt_like(heard, way.words)
            by_sound.setdefault(sound_of(sentence, self.language), sentence)
        return list(by_sound.values())


def with_names(heard: str, names: Iterable[str], language: str) -> str:
    """Words that sound like one of the names are written as that name."""
    for name in names:
        if name.casefold() not in heard.casefold():
            found = Phrases([name], language, _NAME_LEEWAY).find(heard)
            heard = heard[: found[0]] + name + heard[found[1] :] if found else heard
    return heard


class _Search:
    def __init__(
        self, grammar: Grammar, text: Text, words: Sequence[SoundedWord], likenesses: Likenesses
    ) -> None:
        self._grammar, self._text, self._likenesses = grammar, text, likenesses
        self._kept = _WAYS_KEPT if grammar.spaced else _WAYS_KEPT_UNSPACED
        self._length = 0
        self._in_key = {0: 0}  # from a place between two words' sounds to the same in `text.key`
        for word in words:
            self._length += len(word.sound)
            self._in_key[self._length] = text.position_of(word.end)
        self._in_sound = {position: place for place, position in self._in_key.items()}
        self._known: dict[tuple[Pattern, int], list[_Way]] = {}
        self._most = min(_allowed(self._length), _MOST_SLIPS)

    def whole(self, patterns: Sequence[Pattern]) -> Iterator[_Way]:
        starts = self._with_a_filler("before", [_Way(0, 0, "")])
        for pattern in patterns:
            for way in self._with_a_filler("after", self._then(starts, pattern, 0)):
                if way.end == self._length:
                    self._most = min(self._most, way.slips + _BEHIND_THE_BEST)
                    yield way

    def _with_a_filler(self, rule: str, ways: list[_Way]) -> list[_Way]:
        """Only as it was heard, or fillers would soak up the words that do not fit."""
        return ways + [
            _Way(way.slips, filler.end, way.words + filler.words)
            for way in ways
            for filler in self._as_heard(self._grammar.rule(rule), way.end)
        ]

    def _then(self, ways: list[_Way], pattern: Pattern, start: int) -> list[_Way]:
        longer = [
            _Way(slips, end, way.words + words)
            for way in ways
            for more, end, words in self._ways(pattern, way.end)
            if (slips := way.slips + more) <= self._most and slips <= _allowed(end - start)
        ]
        return _best(longer, self._kept)

    def _ways(self, pattern: Pattern, start: int) -> list[_Way]:
        if (ways := self._known.get((pattern, start))) is None:
            ways = self._known[pattern, start] = _best(self._work_out(pattern, start), self._kept)
        return ways

    def _work_out(self, pattern: Pattern, start: int) -> list[_Way]:
        match pattern:
            case Words():
                return list(map(_Way._make, self._likenesses.of(pattern, start)))
            case Series():
                return reduce(
                    lambda ways, part: ways and self._then(ways, part, start),
                    pattern.parts,
                    [_Way(0, start, "")],
                )
            case Choice():
                return [way for option in pattern.options for way in self._ways(option, start)]
            case Value() if pattern.wording:
                worded = self._ways(pattern.wording, start)
                if pattern.wording is self._grammar.number_words:
                    worded = [w._replace(slips=w.slips + _MISHEARD_NUMBER_SLIPS) for w in worded]
                return worded + self._as_heard(pattern, start)
            case FreeText():
                return self._names(start) + self._as_heard(pattern, start)
        return self._as_heard(pattern, start)

    def _names(self, start: int) -> list[_Way]:
        names = self._likenesses.of_names(start)
        return [_Way(slips * _NAME_SLIPS, end, self._spaced(name)) for slips, end, name in names]

    def _spaced(self, words: str) -> str:
        return f" {words} " if self._grammar.spaced else words

    def _as_heard(self, pattern: Pattern, start: int) -> list[_Way]:
        if (position := self._in_key.get(start)) is None:
            return []
        rate = _FREE_TEXT_SLIPS_PER_SOUND * isinstance(pattern, FreeText)
        return [
            _Way(rate * (place - start), place, self._spaced(self._text.as_said(position, end)))
            for end in pattern.advance(self._text, {position: Parse()})
            if end > position and (place := self._in_sound.get(end))
        ]


def _rewriting(heard: Text, sentence: str) -> float:
    """Of two wordings that sound as near, the one that keeps more of the transcript is likelier."""
    return _SLIPS_PER_LETTER * Levenshtein.distance(heard.key, key_of(sentence))


def _allowed(sounds: int) -> float:
    return _FREE_SLIPS + _SLIPS_PER_SOUND * sounds


def _best(ways: list[_Way], most: int) -> list[_Way]:
    if len(ways) <= most:
        return ways
    by_end: dict[int, dict[str, _Way]] = {}
    for way in sorted(ways, key=lambda way: way.slips):
        if len(kept := by_end.setdefault(way.end, {})) < most:
            kept.setdefault(way.words.strip(), way)
    return [way for kept in by_end.values() for way in kept.values()]


def _spelt_like(heard: str, sentence: str) -> str:
    """Templates have no capitals, and a recogniser finds "london" unlikely."""
    own = {word.lower(): word for word in (word.strip(",.?!") for word in heard.split()[1:])}
    words = " ".join(own.get(word, word) for word in sentence.split())
    return words[:1].upper() + words[1:] if heard[:1].isupper() else words
