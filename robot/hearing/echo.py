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
from robot.hearing.leaks import AUDIBLE, Leaks, latest, level

LONGEST_ECHO = RATE  # samples from a sound's playing to the end of its echo

_FRAME = RATE // 100
_ENGINE_DELAY = 128
_LOUDER = 3.2  # 10 dB


class EchoCanceller:
    """Costs nothing, and changes nothing, while the loudspeaker is silent."""

    def __init__(self) -> None:
        self._engine = pywebrtc_audio.EchoCanceller(RATE)
        self._coupling = _Coupling()
        self._leaks = Leaks()
        self._rest = Block(silence(0), silence(0))
        self._played = silence(LONGEST_ECHO)
        self._raw = silence(_ENGINE_DELAY)
        self._since_played = math.inf

    @property
    def leaking(self) -> bool:
        """What `clean` gives may be the robot's own voice, so it is no sign of a person."""
        return self._leaks.suspected and self._since_played < LONGEST_ECHO

    def clean(self, block: Block) -> Samples:
        """The microphone without the loudspeaker. Up to 10 ms are held over for the next call."""
        self._since_played = 0 if block.played.any() else self._since_played + len(block.mic)
        self._leaks.pass_time(block)
        mic = np.concatenate([self._rest.mic, block.mic])
        played = np.concatenate([self._rest.played, block.played])
        active = self._since_played < LONGEST_ECHO
        whole = len(mic) - len(mic) % _FRAME if active else len(mic)
        self._rest = Block(mic[whole:], played[whole:])
        return self._cancel(mic[:whole], played[:whole]) if active and whole else mic[:whole]

    def _cancel(self, mic: Samples, played: Samples) -> Samples:
        cleaned = self._engine.process(mic, played)
        raw, self._raw = np.split(np.concatenate([self._raw, mic]), [len(mic)])
        self._played = latest(self._played, played)
        if is_loud := self._coupling.is_exceeded(raw, self._played):
            cleaned = raw
        self._leaks.judge(raw, cleaned, self._played, is_loud=is_loud)
        return cleaned


class _Coupling:
    """How loud the loudspeaker is at the microphone. A median, so that a person does not count."""

    def __init__(self) -> None:
        self._ratios: deque[float] = deque(maxlen=9)  # the greatest of each half second
        self._ratio = 0.0
        self._length = 0

    def is_exceeded(self, mic: Samples, recently_played: Samples) -> bool:
        """Whether `mic` is far louder than an echo of that could be."""
        loudest = max(map(level, np.array_split(recently_played, 30)))
        ratio = level(mic) / max(loudest, AUDIBLE)
        if level(recently_played[-RATE // 4 :]) > AUDIBLE:
            self._ratio, self._length = max(self._ratio, ratio), self._length + len(mic)
        if self._length >= RATE // 2:
            self._ratios.append(self._ratio)
            self._ratio, self._length = 0, 0
        return bool(self._ratios) and ratio > _LOUDER * median(self._ratios)
