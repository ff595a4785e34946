"""What recognisers on a server share."""

from abc import abstractmethod

import numpy as np

from hardware.audio import RATE, Samples
from robot.hearing.engines.recogniser import NO_CUES, Cues, Recogniser

CONNECT_S = 1.5
ANSWER_S = 5.0


def answer_within_s(samples: Samples) -> float:
    """After that, the local engine takes the same speech."""
    return ANSWER_S + len(samples) / RATE / 5


class RemoteRecogniser(Recogniser):
    _latest: tuple[Samples, str] | None = None

    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        if not (self._latest and np.array_equal(samples, self._latest[0])):
            self._latest = None  # so that a server which has failed is truly tried again
            self._latest = samples, self._ask(samples)
        return self._latest[1]

    @abstractmethod
    def _ask(self, samples: Samples) -> str: ...
