"""What the loudspeaker has just played. A call that is in it is a presenter's, and no person's."""

from collections import deque

import numpy as np

from hardware.audio import RATE, Samples, silence

_KEPT_BLOCKS = 400  # about twelve seconds
_AUDIBLE = 0.001
_PEAK = 0.5


class OwnSound:
    def __init__(self) -> None:
        self._blocks: deque[tuple[int, Samples]] = deque(maxlen=_KEPT_BLOCKS)
        self._length = 0

    def add(self, played: Samples) -> None:
        self._length += len(played)
        if played.any():
            self._blocks.append((self._length, played))

    def latest(self, seconds: float) -> Samples | None:
        """At an ordinary loudness, whatever the volume. None if it was silent."""
        since = self._length - seconds * RATE
        sound = np.concatenate([silence(1), *(part for end, part in self._blocks if end > since)])
        peak = float(np.abs(sound).max())
        return sound * (_PEAK / peak) if peak > _AUDIBLE else None
