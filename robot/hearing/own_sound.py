"""Calls while the loudspeaker sounds. One that is in its own sound is no person's."""

from collections import deque

import numpy as np

from hardware.audio import RATE, Block, Samples, silence
from robot.core.settings.hearing import Wake
from robot.hearing.wake_model import Verdict, WakeModel

_KEPT_BLOCKS = 400  # about twelve seconds
_AUDIBLE = 0.001
_PEAK = 0.5
_WAKE_WORD_S = 2.5  # from its start at the loudspeaker to the end of its echo


class OwnSound:
    def __init__(self, wake: Wake) -> None:
        self._wake_model = WakeModel(wake) if wake.word else None
        self._blocks: deque[tuple[int, Samples]] = deque(maxlen=_KEPT_BLOCKS)
        self._length = 0

    def add(self, played: Samples) -> None:
        self._length += len(played)
        if played.any():
            self._blocks.append((self._length, played))

    def is_called_over(self, block: Block, chance_of_speech: float) -> bool:
        """By the untouched microphone: the canceller chops a quiet call that comes over music."""
        if not (self._wake_model and block.played.any()):
            return False
        return self._wake_model.judge(block.mic, chance_of_speech) is Verdict.YES

    def held_the_wake_word(self) -> bool:
        played = self.latest(_WAKE_WORD_S)
        return bool(self._wake_model and played is not None and self._wake_model.finds_in(played))

    def latest(self, seconds: float) -> Samples | None:
        """At an ordinary loudness, whatever the volume. None if it was silent."""
        since = self._length - seconds * RATE
        sound = np.concatenate([silence(1), *(part for end, part in self._blocks if end > since)])
        peak = float(np.abs(sound).max())
        return sound * (_PEAK / peak) if peak > _AUDIBLE else None
