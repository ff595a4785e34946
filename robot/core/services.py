"""What a tool can ask for, by naming its type in a parameter."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from robot.core.answers import Called
from robot.core.voices import Voiceprint


class Service(Protocol):
    """Marks a parameter that the robot fills in. A tool is offered only where its services are."""


Services = Mapping[type, Any]


@dataclass(frozen=True)
class Pose:
    """Degrees. Positive pan is the robot's left; positive tilt is down."""

    pan: float = 0
    tilt: float = 0


@dataclass(frozen=True)
class Asker(Service):
    """The circumstances of one request."""

    now: datetime  # in the asker's time zone
    speaker: str = ""  # empty unless they gave their name, or their voice is known
    confirmed: bool = False  # the person has just said yes to this very call
    by_model: bool = False  # the model chose the call, perhaps unasked
    overheard: bool = False  # speech with no wake word, which may be a television's
    again: bool = False  # this turn calls the same tool more than once
    last_exchange: datetime | None = None  # when this dialogue's last one began, if minutes ago
    last_calls: tuple[Called, ...] = ()  # what that exchange did
    heard: str = ""  # the request, as it was written
    voice: Voiceprint | None = None  # None unless the request was spoken

    @property
    def is_unrecognised(self) -> bool:
        """The robot knows some voices, but cannot name this one."""
        return not self.speaker and self.voice is not None and self.voice.vector is not None


class Head(Service, Protocol):
    @property
    def pose(self) -> Pose:
        """Where the head was last told to look, within its limits."""

    def look(self, pan: float | None = None, tilt: float | None = None) -> Pose:
        """Start to turn, and return the pose aimed for. An axis left out stays put."""

    def gesture(self, name: str) -> None:
        """Start a gesture, such as "nod"."""


class Voice(Service, Protocol):
    def say(self, text: str) -> None:
        """Speak `text` as soon as no turn or ring is in progress."""


class Memory(Service, Protocol):
    def remember(self, fact: str) -> None:
        """Store a fact."""

    def search(self, query: str, limit: int = 5) -> list[str]:
        """The facts and past messages that best match `query`."""
