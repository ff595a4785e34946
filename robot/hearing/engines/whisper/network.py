"""Whisper's two networks. Reading a dozen tokens in one run costs little more than reading one."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from hardware.audio import RATE, Samples
from robot.hearing.engines.whisper.spectrogram import spectrogram
from robot.models import damaged
from robot.models.prepared import prepared
from robot.models.session import open_session

Logits = NDArray[np.float32]  # a column for each token that could come next
Memory = list[NDArray[np.float32]]  # each layer's keys and values, as [head, row, size]

# Its threads wait for each other at every step, so one that lacks a core stalls them all.
_THREADS = min(max((os.cpu_count() or 1) // 2, 1), 4)


class Network:
    def __init__(self, folder: Path) -> None:
        sources = (Path(__file__).with_name(name) for name in ("graphs.py", "weights.py"))
        graphs = prepared(folder / "model.bin", f"{__package__}.graphs", *sources)
        try:
            self._encoder = open_session(graphs / "encoder.onnx", _THREADS)
            self._decoder = open_session(graphs / "decoder.onnx", _THREADS)
        except Exception:  # onnxruntime's errors share no narrower class
            raise damaged(graphs) from None
        self._bands = self._encoder.get_inputs()[0].shape[1]
        self._width = self._decoder.get_inputs()[0].shape[1]
        self._embeddings = os.open(
            graphs / "embeddings", os.O_RDONLY
        )  # it outlives a cleared cache
        finalize(self, os.close, self._embeddings)
        self.pace = 0.0  # the seconds that it last took to encode one second

    def encode(self, samples: Samples) -> Memory:
        began, picture = time.monotonic(), spectrogram(samples, self._bands)[np.newaxis]
        sound: Memory = self._encoder.run(None, {"spectrogram": picture})
        self.pace = (time.monotonic() - began) * RATE / len(samples)
        return sound

    def read(
        self, sound: Memory, tokens: Sequence[int], past: Memory | None = None, skip: int = 0
    ) -> tuple[Logits, Memory]:
        """The logits after each token but the first `skip`, and the past with the tokens added."""
        past = past or _nothing_like(sound)
        before = past[0].shape[1]
        sees = np.tri(len(tokens), before + len(tokens), before, bool)
        return self._run(sound, tokens, past, sees, skip)

    def read_each(self, sound: Memory, sentences: Sequence[Sequence[int]]) -> list[Logits]:
        """The logits after each token of each sentence. What they begin with is read once."""
        rows: dict[tuple[int, ...], int] = {}
        paths = [
            [rows.setdefault(tuple(tokens[: end + 1]), len(rows)) for end in range(len(tokens))]
            for tokens in sentences
        ]
        sees = np.zeros((len(rows), len(rows)), bool)
        for path in paths:
            sees[np.ix_(path, path)] = np.tri(len(path), dtype=bool)
        logits, _ = self._run(sound, [begun[-1] for begun in rows], _nothing_like(sound), sees)
        return [logits[path] for path in paths]

    def _run(
        self,
        sound: Memory,
        tokens: Sequence[int],
        past: Memory,
        sees: NDArray[np.bool_],
        skip: int = 0,
    ) -> tuple[Logits, Memory]:
        inputs = {
            "embedded": np.array([self._embedded(token) for token in tokens], np.float32),
            "places": sees.sum(axis=1) - 1,
            "mask": np.where(sees, 0, -np.inf).astype(np.float32),
            "wanted": np.arange(skip, len(tokens)),
            **{f"past{index}": one for index, one in enumerate(past)},
            **{f"sound{index}": one for index, one in enumerate(sound)},
        }
        *past, logits = self._decoder.run(None, inputs)
        return logits, past

    def _embedded(self, token: int) -> NDArray[np.float16]:
        """From the disk: the table is a third of the model, and few of its rows are ever used."""
        size = self._width * np.float16().nbytes
        return np.frombuffer(os.pread(self._embeddings, size, token * size), np.float16)


def log_chances(logits: Logits) -> Logits:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)))


def _nothing_like(sound: Memory) -> Memory:
    return [one[:, :0] for one in sound]
