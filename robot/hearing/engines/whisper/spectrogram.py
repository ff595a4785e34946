"""Sound as Whisper was trained to see it: 100 frames a second, in bands of Slaney's mel scale."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hardware.audio import RATE, Samples

_FRAME = 400
_HOP = 160
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_RANGE = 8  # in powers of ten, below the loudest
_HZ_PER_MEL = 200 / 3  # up to the knee
_KNEE_HZ = 1000
_GROWTH_PER_MEL = np.log(6.4) / 27  # above it


def spectrogram(samples: Samples, bands: int) -> Samples:
    frames = sliding_window_view(np.pad(samples, _FRAME // 2, "reflect"), _FRAME)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * _WINDOW)) ** 2
    # einsum, since `@` would wake BLAS's threads, which then spin on the cores that Whisper needs.
    levels = np.log10(np.einsum("bf,tf->bt", _filters(bands), power).clip(min=1e-10))
    return np.asarray(levels.clip(min=levels.max() - _RANGE) / 4 + 1, np.float32)


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area, each from the middle of the band below to that of the one above."""
    knee = _KNEE_HZ / _HZ_PER_MEL
    mels = np.linspace(0, knee + np.log(RATE / 2 / _KNEE_HZ) / _GROWTH_PER_MEL, bands + 2)
    above = _KNEE_HZ * np.exp(_GROWTH_PER_MEL * (mels - knee))
    corners = sliding_window_view(np.where(mels < knee, mels * _HZ_PER_MEL, above), 3)
    hz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    return np.array([np.interp(hz, at, [0, 2 / np.ptp(at), 0]) for at in corners], np.float32)
