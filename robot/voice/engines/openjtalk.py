"""OpenJTalk, for Japanese."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from hardware.audio.blocks import Clip
from robot.core.errors import RobotError, require_extra
from robot.core.settings import Settings

_PEAK = 0.9


class Synthesiser:
    def __init__(self, settings: Settings, voice: str) -> None:
        require_extra("pyopenjtalk", "ja")
        import pyopenjtalk
        from pyopenjtalk.htsengine import HTSEngine

        path = Path(voice).expanduser()
        if voice and not (path.suffix.lower() == ".htsvoice" and path.is_file()):
            raise RobotError(f"{path} is not an .htsvoice file. Check tts.voice.")
        file = os.fsencode(path) if voice else pyopenjtalk.DEFAULT_HTS_VOICE
        self._labels = pyopenjtalk.extract_fullcontext
        self._engine = HTSEngine(file)
        self._engine.set_speed(settings.tts.speed)

    def __call__(self, words: str) -> Iterator[Clip]:
        if labels := self._labels(words):
            samples = self._engine.synthesize(labels)  # at 16-bit scale, which they overshoot
            samples *= _PEAK / max(np.abs(samples).max(), 32768)
            yield Clip(samples.astype(np.float32), self._engine.get_sampling_frequency())
