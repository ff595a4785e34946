"""From the microphone's blocks to frames without the robot's own voice."""

import math
from collections.abc import Iterator

import numpy as np

from hardware.audio import Block, Samples, silence
from robot.core.events import Events
from robot.hearing.activity import FRAME
from robot.hearing.echo import EchoCanceller

_LEVEL_EVERY = 3  # frames


class FrontEnd:
    def __init__(self, events: Events) -> None:
        self.echo = EchoCanceller()
        self._events = events
        self._count = 0
        self.reset()

    def reset(self) -> None:
        self._held_over = silence(0)

    def frames(self, block: Block) -> Iterator[Samples]:
        samples = np.concatenate([self._held_over, self.echo.clean(block)])
        whole = len(samples) - len(samples) % FRAME
        self._held_over = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            self._count += 1
            if self._count % _LEVEL_EVERY == 0:
                self._events.microphone_dbfs = dbfs(frame)
            yield frame


def dbfs(frame: Samples) -> float:
    return 10 * math.log10(frame @ frame / FRAME + 1e-10)
