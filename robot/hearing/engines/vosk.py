"""Vosk. It streams, so that little is left to do when the speech ends."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import vosk

from hardware.audio import RATE, Samples, silence
from robot.core.offers import Offer
from robot.hearing.engines.common_form import in_common_form, without_strays
from robot.hearing.engines.recogniser import NO_CUES, Cues, Nearest, Recogniser
from robot.hearing.tape import pcm16
from robot.language import Locale
from robot.language.grammar.text import key_of
from robot.models import damaged

_STEP = RATE // 4  # Vosk looks for the end of a sentence once a step
_ALTERNATIVES = 5


class VoskRecogniser(Recogniser):
    def __init__(self, folder: Path, language: str) -> None:
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing narrower
            raise damaged(folder) from None
        self._locale = Locale(language)
        self._begin()

    def partial(self, samples: Samples, cues: Cues = NO_CUES, *, pausing: bool = False) -> str:
        self._take(samples)
        rest = json.loads(self._stream.PartialResult()).get("partial", "")
        return in_common_form(f"{self._alternatives[0]} {rest}", self._locale)

    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        self._take(samples)
        self._keep(self._stream.FinalResult())
        return likeliest(self._alternatives, cues.nearest, self._locale)

    def _begin(self) -> None:
        """A new recogniser for each request, since one that lives for hours keeps growing."""
        self._stream = vosk.KaldiRecognizer(self._model, RATE)
        self._stream.SetMaxAlternatives(_ALTERNATIVES)
        self._taken = silence(0)
        self._alternatives = [""]

    def _take(self, samples: Samples) -> None:
        if not np.array_equal(samples[: len(self._taken)], self._taken):
            self._begin()
        for at in range(len(self._taken), len(samples), _STEP):
            if self._stream.AcceptWaveform(pcm16(samples[at : at + _STEP])):
                self._keep(self._stream.Result())
        self._taken = samples

    def _keep(self, result: str) -> None:
        """Only the latest sentence keeps its alternatives."""
        texts = [one["text"] for one in json.loads(result).get("alternatives", ())]
        if texts and texts[0].strip():
            self._alternatives = [f"{self._alternatives[0]} {text}" for text in texts]


def likeliest(alternatives: Sequence[str], nearest: Nearest, locale: Locale) -> str:
    """The first of Vosk's `alternatives` that is a command near to its best, or else its best."""
    tidied = [without_strays(text, locale) for text in alternatives]
    harmless = [one for one, offer in nearest(tidied[0]).items() if offer is not Offer.CANCELS]
    commands = {key_of(command): command for command in reversed(harmless)}
    found = (commands[key] for key in map(key_of, tidied) if key in commands)
    return next(found, in_common_form(alternatives[0], locale))
