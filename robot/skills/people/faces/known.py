"""The household's faces. The model is loaded when a picture is first looked at."""

import json
import os
import subprocess
import sys
import threading
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from robot import models
from robot.core.clocks import Clock
from robot.core.errors import RobotError, require_extra
from robot.core.services import Service
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE, Vector

MOST_PIXELS = 100_000_000
SAME_WITHIN = 0.55  # a distance; dlib's makers advise 0.6
IN_VIEW_S = 20

_LEAD = 0.06  # over the next person


class NoPicture(RobotError):
    pass


@dataclass(frozen=True)
class Face:
    name: str  # empty when unsure
    place: tuple[float, float]  # right of and below the middle, in picture widths
    vector: Vector


class Look(NamedTuple):
    side_px: int = 960  # dlib finds faces from 80 pixels wide: at this size, to about 1.5 m away
    quarter_turns: int = 0


USUAL_LOOK = Look()
# A photograph may be taken from afar, or have lost the note of which way is up.
EVERY_LOOK = (USUAL_LOOK, Look(2400), *(Look(quarter_turns=turns) for turns in (1, 3, 2)))


class KnownFaces(Service):
    def __init__(self, people: People, clock: Clock) -> None:
        self._people = people
        self._clock = clock
        self._engine: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._seen: tuple[float, list[str]] = (0, [])

    def faces_in(
        self, picture: bytes, look: Look = USUAL_LOOK, *, progress: bool = False
    ) -> list[Face]:
        """From left to right."""
        found = self._ask_the_engine(b"%d %d %b\n" % (*look, b64encode(picture)), progress)
        household = self._people.vectors(FACE)
        vectors = {(x, y): np.array(vector, np.float32) for (x, y), vector in sorted(found)}
        names = [whose(vector, household) for vector in vectors.values()]
        faces = [
            Face(name if names.count(name) == 1 else "", place, vector)
            for name, (place, vector) in zip(names, vectors.items(), strict=True)
        ]
        self._seen = self._clock.monotonic(), [face.name for face in faces if face.name]
        return faces

    def in_view(self) -> list[str]:
        """Who was there a moment ago. It does not open the camera."""
        at, names = self._seen
        return names if self._clock.monotonic() - at < IN_VIEW_S else []

    def close(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            with suppress(OSError), engine:
                engine.kill()

    def _ask_the_engine(self, line: bytes, progress: bool) -> list[list[list[float]]]:
        with self._lock:
            self._engine = engine = self._engine or _start_engine(progress)
            assert engine.stdin and engine.stdout
            try:
                engine.stdin.write(line)
                engine.stdin.flush()
                found: list[list[list[float]]] | None = json.loads(engine.stdout.readline())
            except (OSError, ValueError):
                self.close()
                raise models.damaged(models.models_folder() / FACE.model) from None
        if found is None:
            raise NoPicture(f"it is damaged, or has over {MOST_PIXELS // 10**6} megapixels")
        return found


def whose(vector: Vector, household: Mapping[str, Vector]) -> str:
    distances = {name: distance(vector, enrolled) for name, enrolled in household.items()}
    nearest = min(distances.values(), default=SAME_WITHIN)
    rivals = [name for name, each in distances.items() if each < nearest + _LEAD]
    return rivals[0] if nearest < SAME_WITHIN and len(rivals) == 1 else ""


def distance(vector: Vector, enrolled: Vector) -> float:
    return float(np.linalg.norm(enrolled - vector, axis=1).min())


def _start_engine(progress: bool) -> subprocess.Popen[bytes]:
    require_extra("dlib", "faces")
    folder = models.fetch(FACE.model, progress=progress)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "robot.skills.people.faces.engine", folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"OPENCV_IO_MAX_IMAGE_PIXELS": str(MOST_PIXELS)},
    )
