"""A still room, in which the voice and wake models need not run."""

import math
from collections import deque

from hardware.audio import Samples
from robot.hearing.front_end import dbfs

_NEVER_STILL_ABOVE_DBFS = -45
_STIRS_DB = 4  # above the floor
_FLOOR_FRAMES = 64  # two seconds, in which the models also settle on the room's own noise
_RUN_UP_FRAMES = 8


class Stillness:
    def __init__(self) -> None:
        self._levels: deque[float] = deque([-math.inf], maxlen=_FLOOR_FRAMES)
        self._passed_over: deque[Samples] = deque(maxlen=_RUN_UP_FRAMES)

    @property
    def is_still(self) -> bool:
        return bool(self._passed_over)

    def worth_examining(self, frame: Samples) -> list[Samples]:
        """Nothing while it is still. The first sound comes with the frames that led up to it."""
        self._levels.append(dbfs(frame))
        self._passed_over.append(frame)
        if max(self._levels) < min(min(self._levels) + _STIRS_DB, _NEVER_STILL_ABOVE_DBFS):
            return []
        frames = list(self._passed_over)
        self._passed_over.clear()
        return frames
