"""faster-whisper, with a window sized to the speech in place of Whisper's 30 seconds.

A short window costs a fraction of the time and hears as well, but Whisper then tends to say it
all again. Its timestamps give that away: the second telling begins where the speech has ended.
"""

import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from weakref import WeakValueDictionary

import ctranslate2
import faster_whisper
import numpy as np
from faster_whisper.tokenizer import Tokenizer

from hardware.audio import RATE, Samples
from robot.hearing.gain import gain_for
from robot.language import Locale
from robot.models import damaged

Segment = tuple[float, str]  # when it begins, and its words

# Its threads wait for each other at every step, so one that lacks a core stalls them all.
_THREADS = min(max((os.cpu_count() or 1) // 2, 1), 4)
_FULL_WINDOW_S = 30
_LEAST_WINDOW_S = 4  # a lone word is lost in a longer silence
_SPARE_S = 2
_OPENING_SAVES_S = 0.5  # without an opening to hold on to, a tighter window costs words
_TELLING_S = 5  # of speech, to tell its language by
_FRAMES_PER_S = 100
_TIMESTAMP_S = 0.02
_LEAST_TOKENS = 14
_MOST_TOKENS = 200  # with the longest hint, as many as the model has room for
_TOKENS_PER_S = 10  # quick Japanese needs about 8
_LAST_WORD_S = 0.25  # no word begins this close to the end, which is silence
_TIMESTAMP_ERROR_S = 2
_GUESSING_BELOW = -1.6  # mean log probability; a lone word that is truly heard gets about -1
_LOOPING_ABOVE = 2.4  # compression ratio, as in Whisper itself
_SHORTEST_REPEAT = 5  # letters, so that "no, no" and もしもし stay whole

_IN_USE: WeakValueDictionary[Path, faster_whisper.WhisperModel] = WeakValueDictionary()


@dataclass(frozen=True)
class Draft:
    text: str = ""
    score: float = -math.inf  # the mean log probability of its tokens
    encoded: ctranslate2.StorageView | None = None
    ran_on: bool = False  # for longer than anybody could have spoken, or than a window holds

    @property
    def is_guess(self) -> bool:
        return self.score < _GUESSING_BELOW


def _loaded(folder: Path) -> faster_whisper.WhisperModel:
    """Two languages share one copy."""
    try:
        model = _IN_USE.get(folder) or faster_whisper.WhisperModel(
            str(folder), "cpu", compute_type="int8", cpu_threads=_THREADS
        )
    except RuntimeError:
        raise damaged(folder) from None
    return _IN_USE.setdefault(folder, model)


class WhisperModel:
    def __init__(self, folder: Path, language: str, names: Iterable[str]) -> None:
        """It leans towards hearing the `names`, and towards their spelling."""
        self._model = _loaded(folder)
        self._language = language
        multilingual = self._model.model.is_multilingual
        self._tokens = Tokenizer(self._model.hf_tokenizer, multilingual, "transcribe", language)
        # No other words, or it copies them into the transcript. With a capital, it takes the hint.
        self._hint = ", ".join(name[:1].upper() + name[1:] for name in names)
        self._prompt = self._model.get_prompt(self._tokens, [], hotwords=self._hint)
        self._is_spaced = Locale(language).data("grammar")["spaces_between_words"] == "yes"
        self._latest: tuple[Samples, str, Draft] | None = None

    def draft(self, samples: Samples, opening: str) -> Draft:
        """Its text is made to begin with `opening`."""
        latest = self._latest
        if not (latest and opening == latest[1] and np.array_equal(samples, latest[0])):
            latest = self._latest = samples, opening, self._in_a_short_window(samples, opening)
        return latest[2]

    def scores(self, draft: Draft, sentences: Sequence[str]) -> list[float]:
        """The log probability that the sound of `draft` is each sentence."""
        encoded = np.repeat(np.asarray(draft.encoded), len(sentences), axis=0)
        results = self._model.model.align(
            ctranslate2.StorageView.from_array(encoded),
            self._tokens.sot_sequence,
            [self._tokens.encode(f" {one}" if self._is_spaced else one) for one in sentences],
            _FRAMES_PER_S,  # only for the times of the words, which are not used
        )
        return [float(np.log(np.add(one.text_token_probs, 1e-12)).sum()) for one in results]

    def chances_of_languages(self, samples: Samples) -> dict[str, float]:
        """Empty if the model knows only English."""
        if not self._model.model.is_multilingual:
            return {}
        (found,) = self._model.model.detect_language(self._encode(samples[: _TELLING_S * RATE]))
        return {token.strip("<|>"): chance for token, chance in found}

    def in_full_windows(self, samples: Samples) -> str:
        segments, _ = self._model.transcribe(
            samples, self._language, beam_size=1, temperature=0, hotwords=self._hint
        )
        return "".join(s.text for s in segments if s.compression_ratio <= _LOOPING_ABOVE)

    def _in_a_short_window(self, samples: Samples, opening: str) -> Draft:
        seconds = len(samples) / RATE
        if seconds + _SPARE_S > _FULL_WINDOW_S:
            return Draft(ran_on=True)
        encoded = self._encode(samples, tighter_s=_OPENING_SAVES_S * bool(opening))
        most = min(_LEAST_TOKENS + round(_TOKENS_PER_S * seconds), _MOST_TOKENS)
        given = [self._tokens.timestamp_begin, *self._tokens.encode(f" {opening}")] * bool(opening)
        (result,) = self._model.model.generate(
            encoded,
            [self._prompt + given],
            beam_size=1,
            max_length=most + max(most, len(self._prompt)),  # it writes half of this at most
            return_scores=True,
        )
        tokens = result.sequences_ids[0]
        score = result.scores[0] * len(tokens) / max(len(tokens) - len(given), 1)
        segments = list(self._segments(tokens))
        said = first_telling(segments, seconds)
        ran_on = len(tokens) >= most and len(said) == len(segments) and score >= _GUESSING_BELOW
        return Draft(once("".join(said)).strip(), score, encoded, ran_on)

    def _encode(self, samples: Samples, tighter_s: float = 0) -> ctranslate2.StorageView:
        window = round(max(len(samples) / RATE + _SPARE_S - tighter_s, _LEAST_WINDOW_S) * RATE)
        padded = np.pad(samples * gain_for(samples), (0, window - len(samples)))
        return self._model.encode(self._model.feature_extractor(padded, padding=0))

    def _segments(self, tokens: list[int]) -> Iterator[Segment]:
        zero, begins = self._tokens.timestamp_begin, 0.0
        for are_times, run in groupby(tokens, lambda token: token >= zero):
            if are_times:
                begins = (max(run) - zero) * _TIMESTAMP_S
            else:
                yield begins, self._tokens.decode(list(run))


def first_telling(segments: list[Segment], seconds: float) -> list[str]:
    """The segments' words, up to where they outrun the speech or begin to repeat it."""
    said: list[str] = []
    for begins, words in segments:
        again = _letters(words)[:20] in _letters("".join(said))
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
