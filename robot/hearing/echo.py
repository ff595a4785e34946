"""Taking the robot's own voice out of what the microphone hears.

WebRTC's canceller does the work. It is wrong in two ways, and each has a guard here: it mutes a
person where there is little or no echo, as with a speakerphone, and it lets the echo through when
that is very loud, very late, or has just moved.
"""

import math
from collections import deque
from statistics import median

import numpy as np
import pywebrtc_audio

from hardware.audio import RATE, Block, Samples, silence

LONGEST_ECHO = RATE  # samples from a sound's playing to the end of its echo

_FRAME = RATE // 100
_ENGINE_DELAY = 128
_AUDIBLE = 0.001
_CLIPPED = 0.99
_LOUDER = 3.2  # 10 dB
_MATCHED = 1536  # the latest samples, to look for in what was played
_ALIKE = 0.5
_LEAK_LASTS = RATE // 2


class EchoCanceller:
    """Costs nothing, and changes nothing, while the loudspeaker is silent."""

    def __init__(self) -> None:
        self._engine = pywebrtc_audio.EchoCanceller(RATE)
        self._coupling = _Coupling()
        self._rest = Block(silence(0), silence(0))
        self._played = silence(LONGEST_ECHO)
        self._cleaned = silence(_MATCHED)
        self._raw = silence(_ENGINE_DELAY)
        self._since_played = math.inf
        self._distrust = 0  # for how many more samples

    @property
    def leaking(self) -> bool:
        """What `clean` gives may be the robot's own voice, so it is no sign of a person."""
        return self._distrust > 0 and self._since_played < LONGEST_ECHO

    def clean(self, block: Block) -> Samples:
        """The microphone without the loudspeaker. Up to 10 ms are held over for the next call."""
        self._since_played = 0 if block.played.any() else self._since_played + len(block.mic)
        self._distrust = _LEAK_LASTS if block.shifted else max(self._distrust - len(block.mic), 0)
        mic = np.concatenate([self._rest.mic, block.mic])
        played = np.concatenate([self._rest.played, block.played])
        active = self._since_played < LONGEST_ECHO
        whole = len(mic) - len(mic) % _FRAME if active else len(mic)
        self._rest = Block(mic[whole:], played[whole:])
        return self._cancel(mic[:whole], played[:whole]) if active and whole else mic[:whole]

    def _cancel(self, mic: Samples, played: Samples) -> Samples:
        cleaned = self._engine.process(mic, played)
        raw, self._raw = np.split(np.concatenate([self._raw, mic]), [len(mic)])
        self._played = _latest(self._played, played)
        if is_loud := self._coupling.is_exceeded(raw, self._played):
            cleaned = raw
        self._cleaned = _latest(self._cleaned, cleaned)
        self._judge_leak(cleaned, is_loud)
        if not is_loud and _level(played) > _AUDIBLE and np.abs(raw).max() > _CLIPPED:
            # No canceller can follow an overloaded microphone.
            self._distrust = _LEAK_LASTS
        return cleaned

    def _judge_leak(self, cleaned: Samples, is_loud: bool) -> None:
        level = _level(cleaned)
        if level > _AUDIBLE and _likeness(self._cleaned, self._played) > _ALIKE:
            # Untouched sound has the echo in every gap of a person's speech, which is no leak.
            self._distrust = max(self._distrust, 2 * len(cleaned) if is_loud else _LEAK_LASTS)


class _Coupling:
    """How loud the loudspeaker is at the microphone. A median, so that a person does not count."""

    def __init__(self) -> None:
        self._ratios: deque[float] = deque(maxlen=9)  # the greatest of each half second
        self._ratio = 0.0
        self._length = 0

    def is_exceeded(self, mic: Samples, recently_played: Samples) -> bool:
        """Whether `mic` is far louder than an echo of that could be."""
        loudest = max(map(_level, np.array_split(recently_played, 30)))
        ratio = _level(mic) / max(loudest, _AUDIBLE)
        if _level(recently_played[-RATE // 4 :]) > _AUDIBLE:
            self._ratio, self._length = max(self._ratio, ratio), self._length + len(mic)
        if self._length >= RATE // 2:
            self._ratios.append(self._ratio)
            self._ratio, self._length = 0, 0
        return bool(self._ratios) and ratio > _LOUDER * median(self._ratios)


def _likeness(heard: Samples, played: Samples) -> float:
    """From 0 to 1: how well `heard` matches some stretch of `played`."""
    heard, played = np.diff(heard), np.diff(played)  # else any two vowels of one pitch would match
    size = 1 << len(played).bit_length()
    match = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj())
    totals = np.cumsum(np.square(played, dtype=float))
    energies = totals[len(heard) :] - totals[: -len(heard)]
    scale = np.sqrt((energies + 1e-6) * (heard @ heard + 1e-9))
    return float(np.max(np.abs(match[1 : len(energies) + 1]) / scale))


def _level(samples: Samples) -> float:
    return math.sqrt(samples @ samples / len(samples))


def _latest(kept: Samples, new: Samples) -> Samples:
    return np.concatenate([kept, new])[-len(kept) :]
