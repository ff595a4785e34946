"""Events report and never control. A slow subscriber loses events and delays nothing."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum, auto

from robot.core.answers import Called
from robot.core.services import Pose

BACKLOG = 256


class State(StrEnum):
    ASLEEP = auto()
    LISTENING = auto()
    THINKING = auto()
    SPEAKING = auto()
    RINGING = auto()


class Part(StrEnum):
    """What can fail while the rest goes on. So can a skill, under its own name."""

    MICROPHONE = auto()
    LOUDSPEAKER = "speaker"
    RECOGNISER = auto()
    HEAD = auto()
    PINS = auto()
    CAMERA = auto()
    PAGE = auto()
    SLACK = auto()


@dataclass(frozen=True)
class StateChanged:
    state: State
    muted: bool = False


@dataclass(frozen=True)
class Woken:
    at: float  # seconds of audio so far


@dataclass(frozen=True)
class Heard:
    text: str


@dataclass(frozen=True)
class Replied:
    """The reply is written. The turn finishes when it has been spoken."""

    text: str


@dataclass(frozen=True)
class TurnFinished:
    heard: str
    route: str
    calls: tuple[Called, ...]
    reply: str
    head: Pose
    stages: Mapping[str, float]  # seconds from the end of the request to each stage
    private: bool = False  # about forgetting: keep no copy
    skill: str | None = None  # the one that took it offline
    speaker: str | None = None
    language: str = "en"


@dataclass(frozen=True)
class Announced:
    """Said outside a turn: a ring, a fault, a tool's or a script's words."""

    text: str


@dataclass(frozen=True)
class HeadSettled:
    pose: Pose
    pulses_us: tuple[float | None, float | None]  # pan and tilt, as the board holds them


@dataclass(frozen=True)
class CameraUsed:
    active: bool


@dataclass(frozen=True)
class Fault:
    """Published once for each outage."""

    part: str
    message: str  # the cause and the cure


@dataclass(frozen=True)
class Recovered:
    part: str


Event = (
    StateChanged
    | Woken
    | Heard
    | Called
    | Replied
    | TurnFinished
    | Announced
    | HeadSettled
    | CameraUsed
    | Fault
    | Recovered
)


class Events:
    """Publish from any thread; subscribe on the event loop."""

    def __init__(self) -> None:
        self.faults: dict[str, str] = {}
        self.mended: dict[str, str] = {}  # stores rebuilt after damage, until that is said aloud
        self.microphone_dbfs = -100.0  # no event, which would wake every subscriber all day
        self._queues: dict[asyncio.Queue[Event], asyncio.AbstractEventLoop] = {}

    def publish(self, event: Event) -> None:
        for queue, loop in self._queues.copy().items():
            with suppress(RuntimeError):  # the loop has closed, and the process is leaving
                loop.call_soon_threadsafe(_offer, queue, event)

    def fail(self, part: str, message: str) -> None:
        """Report an outage, unless it is known already."""
        known = part in self.faults
        self.faults[part] = message
        if not known:
            self.publish(Fault(part, message))

    def recover(self, part: str) -> None:
        if self.faults.pop(part, None) is not None:
            self.publish(Recovered(part))

    @contextmanager
    def subscribe(self) -> Iterator[asyncio.Queue[Event]]:
        """A queue of the faults that stand now, then of every later event."""
        queue: asyncio.Queue[Event] = asyncio.Queue(BACKLOG)
        for part, message in self.faults.copy().items():
            queue.put_nowait(Fault(part, message))
        self._queues[queue] = asyncio.get_running_loop()
        try:
            yield queue
        finally:
            del self._queues[queue]


def _offer(queue: asyncio.Queue[Event], event: Event) -> None:
    if queue.full():
        queue.get_nowait()
    queue.put_nowait(event)
