"""Whisper, with a window sized to the speech in place of its 30 seconds.

A short window costs a fraction of the time and hears as well, but Whisper then tends to say it
all again. Its timestamps give that away: the second telling begins where the speech has ended.
"""

import math
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from hardware.audio import RATE, Samples
from robot.hearing.engines.whisper.network import Memory, Network, log_chances
from robot.hearing.engines.whisper.tokens import TIMESTAMP_S, Tokens
from robot.hearing.engines.whisper.writing import write
from robot.hearing.gain import gain_for
from robot.language import Locale

Segment = tuple[float, str]  # when it begins, and its words

_FULL_WINDOW_S = 30
_LEAST_WINDOW_S = 4  # a lone word is lost in a longer silence
_SPARE_S = 2
_OPENING_SAVES_S = 0.5  # without an opening to hold on to, a tighter window costs words
_TELLING_S = 5  # of speech, to tell its language by
_LEAST_TOKENS = 14
_MOST_TOKENS = 200  # with the longest hint, as many as the model has room for
_TOKENS_PER_S = 10  # quick Japanese needs about 8
_LAST_WORD_S = 0.25  # no word begins this close to the end, which is silence
_TIMESTAMP_ERROR_S = 2
_NOTHING_NEW = 0.01  # sound that is 40 dB below the speech holds no more of it
_GUESSING_BELOW = -1.6  # mean log probability; a lone word that is truly heard gets about -1
_LOOPING_ABOVE = 2.4  # compression ratio, as in Whisper itself
_SHORTEST_REPEAT = 5  # letters, so that "no, no" and もしもし stay whole
_MARKS = re.compile(r"\W+$")


@dataclass(frozen=True)
class Draft:
    text: str = ""
    score: float = -math.inf  # the mean log probability of its tokens
    sound: Memory = field(default_factory=list)
    tokens: Sequence[int] = ()
    ran_on: bool = False  # for longer than anybody could have spoken, or than a window holds

    @property
    def is_guess(self) -> bool:
        return self.score < _GUESSING_BELOW


@dataclass(frozen=True)
class _Loaded:
    tokens: Tokens
    network: Network


_IN_USE: WeakValueDictionary[Path, _Loaded] = WeakValueDictionary()  # two languages share a copy


class WhisperModel:
    def __init__(self, folder: Path, language: str, names: Iterable[str]) -> None:
        """It leans towards hearing the `names`, and towards their spelling."""
        loaded = _IN_USE.get(folder) or _Loaded(Tokens(folder), Network(folder))
        self._loaded = _IN_USE.setdefault(folder, loaded)
        self._network, self._tokens = loaded.network, loaded.tokens
        self._language = language
        # No other words, or it copies them into the transcript. With a capital, it takes the hint.
        hint = ", ".join(name[:1].upper() + name[1:] for name in names)
        self._prompt = self._tokens.prompt(language, hint)
        self._is_spaced = Locale(language).data("grammar")["spaces_between_words"] == "yes"
        self._latest: tuple[Samples, str, Draft] | None = None

    def draft(self, samples: Samples, opening: str, guess: Sequence[int] = ()) -> Draft:
        """Its text is made to begin with `opening`. A good `guess` at its tokens saves time."""
        if self._latest and opening == self._latest[1]:
            before, _, draft = self._latest
            if np.array_equal(samples[: len(before)], before):
                if _peak(samples[len(before) :]) <= _NOTHING_NEW * _peak(before):
                    return draft
                guess = draft.tokens
        self._latest = samples, opening, self._in_a_short_window(samples, opening, guess)
        return self._latest[2]

    def encoding_s(self, samples: Samples) -> float:
        """About how long this machine would take over them."""
        return self._network.pace * max(len(samples) / RATE + _SPARE_S, _LEAST_WINDOW_S)

    def scores(self, draft: Draft, sentences: Sequence[str]) -> list[float]:
        """The log probability that the sound of `draft` is each sentence, and nothing more."""
        tokens = self._tokens
        prompt = [*tokens.prompt(self._language), tokens.untimed]
        texts = [tokens.encode(self._plain(one)) for one in sentences]
        read = self._network.read_each(draft.sound, [[*prompt, *text] for text in texts])
        scores = []
        for text, logits in zip(texts, read, strict=True):
            chances = log_chances(logits[len(prompt) - 1 :, : tokens.end + 1])
            ending = np.logaddexp.reduce(chances[-1, tokens.endings])
            scores.append(float(chances[range(len(text)), text].sum() + ending))
        return scores

    def chances_of_languages(self, samples: Samples) -> dict[str, float]:
        """Empty if the model knows only English."""
        if not (languages := self._tokens.languages):
            return {}
        samples = samples[: _TELLING_S * RATE]
        sound = self._encode(samples, len(samples) / RATE + _SPARE_S)
        (logits,), _ = self._network.read(sound, [self._tokens.start])
        chances = np.exp(log_chances(logits[list(languages.values())]))
        return dict(zip(languages, chances.tolist(), strict=True))

    def in_full_windows(self, samples: Samples) -> str:
        if len(samples) > _FULL_WINDOW_S * RATE:
            return " ".join(map(self.in_full_windows, _halves(samples)))
        sound, seconds = self._encode(samples, _FULL_WINDOW_S), len(samples) / RATE
        tokens, _ = self._written(sound, seconds, _MOST_TOKENS)
        text = "".join(first_telling(list(self._segments(tokens)), seconds)).strip()
        return "" if _is_a_loop(text) else text

    def _in_a_short_window(self, samples: Samples, opening: str, guess: Sequence[int]) -> Draft:
        seconds = len(samples) / RATE
        if seconds + _SPARE_S > _FULL_WINDOW_S:
            return Draft(ran_on=True)
        sound = self._encode(samples, seconds + _SPARE_S - _OPENING_SAVES_S * bool(opening))
        most = min(_LEAST_TOKENS + round(_TOKENS_PER_S * seconds), _MOST_TOKENS)
        given = [self._tokens.time_zero, *self._tokens.encode(f" {opening}")] * bool(opening)
        tokens, score = self._written(sound, seconds, most, given, guess)
        segments = list(self._segments(tokens))
        said = first_telling(segments, seconds)
        ran_on = len(tokens) >= most and len(said) == len(segments) and score >= _GUESSING_BELOW
        return Draft(once("".join(said)).strip(), score, sound, tokens, ran_on)

    def _written(
        self,
        sound: Memory,
        seconds: float,
        most: int,
        given: Sequence[int] = (),
        guess: Sequence[int] = (),
    ) -> tuple[list[int], float]:
        """The tokens up to the end of the speech, and the mean log probability of the new ones."""
        tokens, total = list(given), 0.0
        too_late = self._tokens.time_zero + (seconds - _LAST_WORD_S) / TIMESTAMP_S
        writing = write(self._network, self._tokens, sound, self._prompt, given, guess)
        for token, chance in islice(writing, max(most - len(given), 1)):
            total += chance
            if token == self._tokens.end:
                break
            tokens.append(token)
            if token > too_late and len(tokens) > 1:
                break
        return tokens, total / max(len(tokens) - len(given), 1)

    def _plain(self, sentence: str) -> str:
        words = _MARKS.sub("", sentence)
        return f" {words}" if self._is_spaced else words.replace(" ", "")

    def _encode(self, samples: Samples, window_s: float) -> Memory:
        window = round(max(window_s, _LEAST_WINDOW_S) * RATE)
        return self._network.encode(np.pad(samples * gain_for(samples), (0, window - len(samples))))

    def _segments(self, tokens: Sequence[int]) -> Iterator[Segment]:
        zero, begins = self._tokens.time_zero, 0.0
        for are_times, run in groupby(tokens, lambda token: token >= zero):
            if are_times:
                begins = (max(run) - zero) * TIMESTAMP_S
            else:
                yield begins, self._tokens.decode(list(run))


def _peak(samples: Samples) -> float:
    return float(np.abs(samples).max(initial=0))


def _halves(samples: Samples) -> list[Samples]:
    """Cut at the quietest tenth of a second in the middle third."""
    step, third = RATE // 10, len(samples) // 3
    cut = min(range(third, 2 * third, step), key=lambda at: np.abs(samples[at : at + step]).sum())
    return np.split(samples, [cut + step // 2])


def _is_a_loop(text: str) -> bool:
    return len(text.encode()) > _LOOPING_ABOVE * len(zlib.compress(text.encode()))


def first_telling(segments: list[Segment], seconds: float) -> list[str]:
    """The segments' words, up to where they outrun the speech or begin to repeat it."""
    said: list[str] = []
    for begins, words in segments:
        again = _letters(words) in _letters("".join(said))
        if said and seconds - begins < (_TIMESTAMP_ERROR_S if again else _LAST_WORD_S):
            break
        said.append(words)
    return said


def once(text: str) -> str:
    """The first telling of a text that is nothing but the same words over again."""
    found = list(re.finditer(r"\w", text))
    letters = "".join(letter[0].lower()[0] for letter in found)
    length = (letters * 2).find(letters, 1)  # a repetition is found in its double early
    if not _SHORTEST_REPEAT <= length < len(letters):
        return text
    return text[: found[length].start()].rstrip(" ,、")


def _letters(words: str) -> str:
    return re.sub(r"\W", "", words).lower()
