"""Vosk. It streams, so that little is left to do when the speech ends."""

import json
from pathlib import Path

import numpy as np
import vosk

from hardware.audio import RATE, Samples, silence
from robot.hearing.engines.recogniser import Recogniser
from robot.hearing.tape import pcm16
from robot.models import damaged

_PIECE = RATE // 4  # Vosk looks for the end of a sentence once a piece


class VoskRecogniser(Recogniser):
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing narrower
            raise damaged(folder) from None
        self._begin()

    def _begin(self) -> None:
        """A new recogniser for each request, since one that lives for hours keeps growing."""
        self._stream = vosk.KaldiRecognizer(self._model, RATE)
        self._taken = silence(0)
        self._sentences: list[str] = []

    def final(self, samples: Samples) -> str:
        self._take(samples)
        self._keep(self._stream.FinalResult())
        return " ".join(self._sentences)

    def partial(self, samples: Samples, *, pausing: bool) -> str:
        self._take(samples)
        return " ".join([*self._sentences, json.loads(self._stream.PartialResult())["partial"]])

    def _take(self, samples: Samples) -> None:
        if not np.array_equal(samples[: len(self._taken)], self._taken):
            self._begin()
        for at in range(len(self._taken), len(samples), _PIECE):
            if self._stream.AcceptWaveform(pcm16(samples[at : at + _PIECE])):
                self._keep(self._stream.Result())
        self._taken = samples

    def _keep(self, result: str) -> None:
        self._sentences.append(json.loads(result)["text"])
