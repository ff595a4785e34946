"""Whisper, which lets the sound decide between its transcript and the commands nearest to it."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from hardware.audio import RATE, Samples
from robot.hearing.engines.recogniser import NO_CUES, Cues, Recogniser
from robot.hearing.engines.whisper_model import Draft, WhisperModel
from robot.language import Locale

# Whisper expects any sentence, but most of those said to the robot are commands. So a command wins
# even if its log probability is lower than the transcript's, the more so when Whisper is unsure.
_HEAD_START = 3.5
_HEAD_START_PER_DOUBT = 2.5
_MOST_HEAD_START = 7.0
_SURE_ABOVE = -0.4  # mean log probability
_QUICK_IS_SURE_ABOVE = -0.35
_SURE_OF_A_COMMAND_ABOVE = -0.7
_QUICK_UP_TO_S = 5  # it is seldom sure of all of a longer sentence
_ENDING = re.compile(r"\W+$")


class WhisperRecogniser(Recogniser):
    def __init__(
        self, folder: Path, language: str, names: Iterable[str], quick: Path | None = None
    ) -> None:
        """A `quick` model goes first, and the one in `folder` is asked when that is unsure."""
        self._careful = WhisperModel(folder, language, names)
        self._quick = WhisperModel(quick, language, names) if quick else None
        self._writing = Locale(language).data("hearing")

    def partial(self, samples: Samples, cues: Cues = NO_CUES, *, pausing: bool = False) -> str:
        """It cannot go on from where it was, so it begins only when the speech seems to end."""
        if cues.rough or not pausing:
            return ""
        samples = _with_opening(samples, cues)
        return (self._quick_for(samples, cues) or self._careful).draft(samples, cues.opening).text

    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        samples = _with_opening(samples, cues)
        if quick := self._quick_for(samples, cues):
            draft = quick.draft(samples, cues.opening)
            if cues.rough or _needs_no_check(draft, cues):
                return draft.text
        draft = self._careful.draft(samples, cues.opening)
        if draft.ran_on:
            return self._careful.in_full_windows(samples)
        if draft.score > _SURE_ABOVE:
            return draft.text
        return self._likeliest(draft, cues.nearest(draft.text))

    def chances_of_languages(self, samples: Samples) -> dict[str, float]:
        return (self._quick or self._careful).chances_of_languages(samples)

    def _quick_for(self, samples: Samples, cues: Cues) -> WhisperModel | None:
        return self._quick if cues.rough or len(samples) <= _QUICK_UP_TO_S * RATE else None

    def _likeliest(self, draft: Draft, commands: Sequence[str]) -> str:
        heard = "" if draft.is_guess else draft.text
        if not commands or draft.text in commands:
            return heard
        own, *scores = self._careful.scores(draft, list(map(self._closed, [draft.text, *commands])))
        best = int(np.argmax(scores))
        head_start = min(_HEAD_START - _HEAD_START_PER_DOUBT * draft.score, _MOST_HEAD_START)
        return commands[best] if scores[best] + head_start > own else heard

    def _closed(self, sentence: str) -> str:
        """Without a last mark, the first half of what was said would score as well as the whole."""
        words = _ENDING.sub("", sentence)
        asks = re.search(self._writing["question"], sentence, re.IGNORECASE)
        return words + str(self._writing["question_mark" if asks else "full_stop"])


def _with_opening(samples: Samples, cues: Cues) -> Samples:
    """A known word in the same voice and room makes Whisper far surer of a short command."""
    return np.concatenate([cues.opening_sound, samples])


def _needs_no_check(draft: Draft, cues: Cues) -> bool:
    if draft.ran_on or draft.score < _SURE_OF_A_COMMAND_ABOVE:
        return False
    commands = cues.nearest(draft.text)
    return draft.text in commands or (draft.score > _QUICK_IS_SURE_ABOVE and not commands)
