"""All that is kept of a voice or a face: a few hundred numbers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Trait:
    """Something that a person is known by. Vectors of different models cannot be compared."""

    name: str
    model: str
    size: int


VOICE = Trait("voice", "resemblyzer", 2 * 256)  # as it was heard, then as across a room
FACE = Trait("face", "dlib-faces", 128)
TRAITS = (VOICE, FACE)


def unit(vectors: Vector) -> Vector:
    scaled: Vector = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
