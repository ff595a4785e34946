"""Resemblyzer's voice encoder: the nearer two vectors, the likelier that one person spoke both."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.lib.stride_tricks import sliding_window_view

from hardware.audio import RATE, Samples
from robot import models
from robot.hearing.activity import FRAME, Silero
from robot.skills.people.vectors import Vector, unit
from robot.skills.people.voices.room import across_a_room

_SPEECH_ABOVE = 0.5
_KEPT_BEFORE_FRAMES = 2  # voice activity is late for a soft first sound
_ENOUGH_S = 5  # more adds only delay
_POWER = 10 ** (-27 / 10)  # it was trained on -30 dB or more
# A room's noise makes everyone in it sound alike, so each band's quieter moments are taken off.
_NOISE_QUANTILE, _NOISE_TIMES, _LEAST_KEPT = 0.2, 2, 0.01
_FFT, _HOP, _BANDS = 400, 160, 40  # these and the windows are as it was trained
_WINDOW_HOPS, _WINDOW_STEP_HOPS = 160, 77


class Encoder:
    """One thread at a time."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        try:
            self._network = onnxruntime.InferenceSession(folder / "model.onnx", options)
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise models.damaged(folder) from error
        self._silero = Silero()
        self._filters = _mel_filters()

    def encode(self, sound: Samples) -> tuple[Vector | None, float]:
        """The voice's vector, unless there is no speech, and the seconds of speech behind it."""
        speech = self._speech_in(sound)
        if not speech.any():
            return None, 0
        mel = self._mel(speech)
        noise = np.quantile(self._mel(sound), _NOISE_QUANTILE, axis=0)
        clean = np.maximum(mel - _NOISE_TIMES * noise, _LEAST_KEPT * mel)
        gain = _POWER / np.mean(speech**2) * mel.sum() / clean.sum()
        return self._vector((clean * gain).astype(np.float32)), len(speech) / RATE

    def sample(self, sound: Samples) -> Vector | None:
        """What is enrolled of a sentence: its vector, then its vector from across a room."""
        near, far = (self.encode(each)[0] for each in (sound, across_a_room(sound)))
        return None if near is None else np.concatenate([near, near if far is None else far])

    def _speech_in(self, sound: Samples) -> Samples:
        """Without its pauses, which would sound alike whoever made them."""
        frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
        if not len(frames):
            return sound[:0]
        voiced = np.flatnonzero(self._silero.chances(frames) > _SPEECH_ABOVE)
        near = voiced[:, np.newaxis] + np.arange(-_KEPT_BEFORE_FRAMES, 1)
        speech: Samples = frames[np.unique(near[near >= 0])].reshape(-1)
        return speech[: _ENOUGH_S * RATE]

    def _mel(self, sound: Samples) -> Vector:
        frames = sliding_window_view(np.pad(sound, _FFT // 2), _FFT)[::_HOP]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        mel: Vector = power @ self._filters
        return mel

    def _vector(self, mel: Vector) -> Vector:
        spare = max(len(mel) - _WINDOW_HOPS, 0)
        starts = np.linspace(0, spare, 1 + -(-spare // _WINDOW_STEP_HOPS), dtype=int)
        windows = np.stack([mel[start : start + _WINDOW_HOPS] for start in starts], axis=1)
        return unit(unit(self._network.run(None, {"x0": windows})[0]).mean(axis=0))


def _mel_filters() -> Vector:
    """Triangles on Slaney's scale, which is linear up to 1 kHz: 15 mels."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), _BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    hz = np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = [
        np.interp(hz, (low, peak, high), (0, 2 / (high - low), 0))
        for low, peak, high in sliding_window_view(corners, 3)
    ]
    return np.array(triangles, np.float32).T
