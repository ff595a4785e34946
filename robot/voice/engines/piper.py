"""Piper, made to stream.

Most of a voice's work is in its last stage, which turns frames into samples and looks only a few
frames to each side. Run in slices, it gives the same sound, starts sooner and needs less memory.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from piper import PiperConfig, PiperVoice

from hardware.audio.blocks import Clip, Samples
from robot.core.errors import RobotError
from robot.core.settings import Settings
from robot.language import Locale
from robot.models import fetch
from robot.models.prepared import prepared
from robot.models.session import open_session

_THREADS = min(os.cpu_count() or 1, 4)
_MARGIN = 12  # frames, of about 12 ms each
_FIRST_SLICE = 36
_LONGEST_SLICE = 128
_GROWTH = 1.3  # gentle, so that a Pi has the next slice ready before this one has played
_PEAK = 0.8


class Synthesiser:
    def __init__(self, settings: Settings, voice: str) -> None:
        rules = Locale(settings.language).data("voice")
        model = _model_file(voice or rules["piper_voice"])
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._encoder, self._decoder = (open_session(half, _THREADS) for half in _halves(model))
        self._voice = PiperVoice(self._encoder, config)
        self._speaker = {"sid": np.array([0])} if config.num_speakers > 1 else {}
        scales = [
            config.noise_scale,
            config.length_scale / settings.tts.speed,
            config.noise_w_scale,
        ]
        self._scales = np.array(scales, np.float32)
        # Piper levels each finished sentence. A stream has to know its gain beforehand.
        self._gain = _PEAK / max(np.abs(piece).max() for piece in self._raw(rules["sample"]))

    def __call__(self, words: str) -> Iterator[Clip]:
        for piece in self._raw(words):
            yield Clip(np.clip(piece * self._gain, -1, 1), self._voice.config.sample_rate)

    def _raw(self, words: str) -> Iterator[Samples]:
        for phonemes in filter(None, self._voice.phonemize(words)):
            ids = np.array([self._voice.phonemes_to_ids(phonemes)])
            given = {"input": ids, "input_lengths": np.array([ids.size]), "scales": self._scales}
            yield from self._decode(self._run(self._encoder, given))

    def _decode(self, frames: Samples) -> Iterator[Samples]:
        name = self._decoder.get_inputs()[0].name
        start, size = 0, _FIRST_SLICE
        while start < frames.shape[2]:
            before = min(start, _MARGIN)
            window = frames[:, :, start - before : start + size + _MARGIN]
            samples = self._run(self._decoder, {name: window}).ravel()
            hop = len(samples) // window.shape[2]
            yield samples[before * hop : (before + size) * hop]
            start, size = start + size, min(round(size * _GROWTH), _LONGEST_SLICE)

    def _run(self, session: Any, inputs: dict[str, Any]) -> Samples:
        result: Samples = session.run(None, inputs | self._speaker)[0]
        return result


def _model_file(voice: str) -> Path:
    if not voice:
        raise RobotError("Piper has no voice of its own for this language. Set tts.voice.")
    if not voice.lower().endswith(".onnx"):
        return next(fetch(voice).glob("*.onnx"))
    model = Path(voice).expanduser()
    if not (model.is_file() and Path(f"{model}.json").is_file()):
        raise RobotError(f"It needs both {model} and {model.name}.json. Check tts.voice.")
    return model


def _halves(model: Path) -> tuple[Path, Path]:
    folder = prepared(
        model, f"{__package__}.piper_halves", Path(__file__).with_name("piper_halves.py")
    )
    return folder / "encoder.onnx", folder / "decoder.onnx"
