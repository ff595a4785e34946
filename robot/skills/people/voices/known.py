"""The household's voices, as hearing and the conversation use them."""

import logging
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hardware.audio import RATE, Samples, silence
from robot import models
from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.services import Service
from robot.core.threads import start_thread
from robot.core.voices import Voiceprint
from robot.skills.people.store import People
from robot.skills.people.vectors import VOICE, Vector
from robot.skills.people.voices import matching

if TYPE_CHECKING:
    from robot.skills.people.voices.encoder import Encoder

log = logging.getLogger(__name__)

LESSON_LASTS_S = 300
LONGEST_TURN_S = 10


@dataclass
class Lesson:
    """Someone is saying sentences for the robot to learn their voice from."""

    name: str
    ends_at: float
    vectors: list[Vector] = field(default_factory=list)


class KnownVoices(Service):
    """The `Voices` of the robot. With nobody enrolled or enrolling, it loads no model."""

    def __init__(
        self, people: People, clock: Clock, in_view: Callable[[], Collection[str]]
    ) -> None:
        self._people = people
        self._clock = clock
        self._in_view = in_view
        self._lesson: Lesson | None = None
        self._latest = self._call = silence(0)
        self._encoder: Encoder | None = None
        self._lock = threading.Lock()

    @property
    def lesson(self) -> Lesson | None:
        lesson = self._lesson
        return lesson if lesson and self._clock.monotonic() < lesson.ends_at else None

    def begin_lesson(self, name: str) -> None:
        self.load()
        self._lesson = Lesson(name, self._clock.monotonic() + LESSON_LASTS_S)

    def keep_the_call(self) -> None:
        """Hold the sound that asked for a lesson: a voice is known better with the wake word."""
        self._call = self._latest

    def end_lesson(self) -> Vector | None:
        """Returns the sample of the call."""
        call, self._call, self._lesson = self._call, silence(0), None
        return self.sample(call)

    def load(self, *, progress: bool = False) -> "Encoder":
        from robot.skills.people.voices.encoder import Encoder

        folder = models.fetch(VOICE.model, progress=progress)
        with self._lock:
            self._encoder = self._encoder or Encoder(folder)
            return self._encoder

    def warm(self) -> None:
        """Load the model ahead of the first turn, if anyone is enrolled."""
        try:
            if self._people.vectors(VOICE):
                self.load()
        except RobotError as error:
            log.warning("Voices cannot be told apart. %s", error)

    def listen(self, sound: Samples) -> Callable[[], Voiceprint]:
        self._latest = sound = sound[: LONGEST_TURN_S * RATE]
        if not (self.lesson or self._people.file.path.exists()):
            return Voiceprint
        return start_thread(self._listen, sound).result

    def following(self, voice: Voiceprint, caller: Voiceprint) -> Voiceprint | None:
        return matching.following(voice, caller)

    def identify(self, sound: Samples) -> Voiceprint:
        encoder = self.load()
        with self._lock:
            vector, speech_s = encoder.encode(sound)
        if vector is None:
            return Voiceprint()
        return matching.identify(vector, speech_s, self._people.vectors(VOICE), self._in_view())

    def sample(self, sound: Samples) -> Vector | None:
        """What is enrolled of a sentence, unless it has too little speech."""
        if self.identify(sound).speech_s < matching.SHORTEST_TO_LEARN_S:
            return None
        encoder = self.load()
        with self._lock:
            return encoder.sample(sound)

    def latest_sample(self) -> Vector | None:
        return self.sample(self._latest)

    def _listen(self, sound: Samples) -> Voiceprint:
        """A turn never waits for a download, and goes on without a name if anything fails."""
        try:
            with suppress(RobotError):  # the store reports its own faults, and `warm` the model's
                if models.cached(VOICE.model) and (self.lesson or self._people.vectors(VOICE)):
                    return self.identify(sound)
        except Exception:
            log.exception("Telling whose voice it was failed")
        return Voiceprint()
