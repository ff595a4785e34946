"""Lining up what the speaker played with what the microphone heard."""

import threading
from collections import deque

from hardware.audio.blocks import RATE, Block, Samples, silence

_MOST_LATE = RATE // 10
_MOST_EARLY = RATE * 3 // 10
_LEAD = RATE // 100  # how far ahead of the microphone the later frames should be laid
_SLACK = RATE // 125
_WATCHED = 250  # frames over which the lead is judged


class Reference:
    """The speaker's sound, laid on the microphone's count of samples.

    Devices misreport their delays, so none is trusted. A run of frames is laid from the point that
    the microphone had reached when its first was handed over, which is surely before its echo. The
    rest follow with no gap: an echo canceller copes with a delay, but only with a steady one.
    Two cards' clocks drift apart, which is made up for between sounds, or in a long one.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._heard = 0
        self._written: int | None = None
        self._shifted = False
        self._frames: deque[tuple[int, Samples]] = deque(maxlen=100)
        self._leads: deque[int] = deque(maxlen=_WATCHED)

    def restart(self) -> None:
        """One of the streams has had a gap."""
        with self._lock:
            self._written = None

    def write(self, samples: Samples | None, length: int) -> None:
        """The speaker was given `samples`, or that `length` of silence."""
        with self._lock:
            start = self._written
            # Sound that is laid behind the microphone is never read, and its echo would be speech.
            most_late = _MOST_LATE if samples is None else _SLACK
            if start is None or not -most_late < start - self._heard < _MOST_EARLY:
                start, self._shifted = self._heard, True
                self._leads.clear()
            self._leads.append(start - self._heard)
            if samples is not None:
                if len(self._leads) == _WATCHED and min(self._leads) > _LEAD + 2 * _SLACK:
                    start, self._shifted = start + _LEAD - min(self._leads), True
                    self._leads.clear()
                self._frames.append((start, samples))
            elif len(self._leads) == _WATCHED:
                drift = sorted(self._leads)[_WATCHED // 10] - _LEAD
                start -= drift if abs(drift) > _SLACK else 0
                self._leads.clear()
            self._written = start + length

    def beside(self, mic: Samples) -> Block:
        """The microphone's next samples, with what was played meanwhile."""
        length = len(mic)
        played = silence(length)
        with self._lock:
            for start, samples in self._frames:
                offset = start - self._heard
                part = samples[max(-offset, 0) : max(length - offset, 0)]
                played[max(offset, 0) :][: len(part)] = part
            self._heard += length
            while self._frames and self._frames[0][0] + len(self._frames[0][1]) <= self._heard:
                self._frames.popleft()
            shifted, self._shifted = self._shifted, False
        return Block(mic, played, shifted)
