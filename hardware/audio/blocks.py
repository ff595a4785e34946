"""The forms in which sound passes between the devices and the rest of the robot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RATE = 16_000

Samples = NDArray[np.float32]  # mono, from -1 to 1


@dataclass(frozen=True)
class Block:
    """A moment of the room, at `RATE`."""

    mic: Samples
    played: Samples  # what the speaker sounded meanwhile: never later than its echo in `mic`
    shifted: bool = False  # a stream has stuttered, so the echo now comes at another delay


@dataclass(frozen=True)
class Clip:
    """A sound to play, or a piece of one."""

    samples: Samples
    rate: int


def silence(length: int) -> Samples:
    return np.zeros(length, np.float32)
