"""Whether what the echo canceller lets through is the robot's own sound after all."""

import math

import numpy as np

from hardware.audio import RATE, Block, Samples, silence

AUDIBLE = 0.001

_CLIPPED = 0.99
_MATCHED = 1536  # the latest samples, to look for in what was played
_ALIKE = 0.5
_LEAK_LASTS = RATE // 2
_ALL_ECHO = 0.9  # a likeness that leaves no room for a person
_ALL_ECHO_LASTS = RATE // 5  # the voice detector is still unsure some frames after a leak
_SETTLES_IN = RATE * 3 // 2  # of sound played: a canceller learns nothing from silence
_BELOW_THE_TONES_HZ = 800


class Leaks:
    def __init__(self) -> None:
        self._raw = self._cleaned = silence(_MATCHED)
        self._distrust = 0  # for how many more samples
        self._unsettled = 0  # likewise, since the echo moved
        self._is_loud = self._is_under_a_tone = False

    @property
    def suspected(self) -> bool:
        in_doubt = self._distrust > 0 or (self._unsettled > 0 and not self._is_loud)
        return in_doubt and not self._is_under_a_tone

    def pass_time(self, block: Block) -> None:
        self._distrust = max(self._distrust - len(block.mic), 0)
        if block.shifted:
            self._distrust, self._unsettled = _LEAK_LASTS, _SETTLES_IN
        elif block.played.any():
            self._unsettled -= len(block.mic)

    def judge(self, raw: Samples, cleaned: Samples, played: Samples, *, is_loud: bool) -> None:
        """`played` is all that may still echo, and `is_loud` means that `raw` is far above that."""
        self._raw, self._cleaned = latest(self._raw, raw), latest(self._cleaned, cleaned)
        self._is_loud, is_audible = is_loud, level(cleaned) > AUDIBLE
        # A ring always leaks a little, and must not hide a "stop", which is lower in pitch.
        self._is_under_a_tone = is_audible and _low_share(cleaned) > 0.5 and _is_a_tone(played)
        if not is_loud and np.abs(raw).max() > _CLIPPED and level(played[-len(raw) :]) > AUDIBLE:
            self._distrust_for(_LEAK_LASTS)  # no canceller can follow an overloaded microphone
            self._is_under_a_tone = False
        elif is_audible and _likeness(self._cleaned, played) > _ALIKE:
            # Untouched sound has the echo in every gap of a person's speech, which is no leak.
            self._distrust_for(2 * len(cleaned) if is_loud else _LEAK_LASTS)
        elif level(cleaned) > AUDIBLE / 3 and _likeness(self._raw, played) > _ALL_ECHO:
            self._distrust_for(_ALL_ECHO_LASTS)  # what is left of it is too mangled to match

    def _distrust_for(self, samples: int) -> None:
        self._distrust = max(self._distrust, samples)


def level(samples: Samples) -> float:
    return math.sqrt(samples @ samples / len(samples))


def latest(kept: Samples, new: Samples) -> Samples:
    return np.concatenate([kept, new])[-len(kept) :]


def _likeness(heard: Samples, played: Samples) -> float:
    """From 0 to 1: how well `heard` matches some stretch of `played`."""
    heard, played = np.diff(heard), np.diff(played)  # else any two vowels of one pitch would match
    size = 1 << len(played).bit_length()
    match = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj())
    totals = np.cumsum(np.square(played, dtype=float))
    energies = totals[len(heard) :] - totals[: -len(heard)]
    scale = np.sqrt((energies + 1e-6) * (heard @ heard + 1e-9))
    return float(np.max(np.abs(match[1 : len(energies) + 1]) / scale))


def _is_a_tone(played: Samples) -> bool:
    return _low_share(played) < 0.01


def _low_share(samples: Samples) -> float:
    powers = np.abs(np.fft.rfft(samples)) ** 2
    low = powers[: _BELOW_THE_TONES_HZ * len(samples) // RATE]
    return float(low.sum() / (powers.sum() + 1e-12))
