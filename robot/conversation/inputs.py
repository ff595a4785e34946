"""What the state machine is told. Hearing's signals are inputs too."""

from dataclasses import dataclass
from enum import Enum, auto

from robot.hearing.signals import Forecast, SpeechStarted, SpeechStopped, Woke


class Sense(Enum):
    """What a transcript amounts to."""

    NOTHING = auto()
    ECHO = auto()  # the robot's own words
    MURMUR = auto()  # "uh-huh"
    HUSH = auto()  # dismisses a ring
    COMMAND = auto()
    QUESTION = auto()  # for the model, and plainly whole
    COMPLETE = auto()
    UNFINISHED = auto()


@dataclass(frozen=True)
class Words:
    text: str
    sense: Sense
    until: float  # when the speech ended, on hearing's clock
    silence_s: float = 0  # since then
    addressed: bool = False  # the wake word came first
    unanswered: str = ""  # the request in progress, if nothing has come of it yet
    unclear: bool = False  # somebody spoke, but no words could be made out


@dataclass(frozen=True)
class Asking:
    """The speech has not stopped, but what there is of it is a whole question for the model."""

    forecast: Forecast


@dataclass(frozen=True)
class Pressed:
    at: float  # on hearing's clock


@dataclass(frozen=True)
class Typed:
    text: str
    interrupted: bool = False  # a turn was cut short to make way for it


@dataclass(frozen=True)
class Interrupted:
    """Stop thinking, talking and listening. A ring goes on."""


@dataclass(frozen=True)
class Muted:
    on: bool


@dataclass(frozen=True)
class Waiting:
    """A ring or an announcement wants the floor."""

    insistent: bool
    asks: bool = False


@dataclass(frozen=True)
class Withdrawn:
    """The announcement in progress is no longer wanted."""


@dataclass(frozen=True)
class RingOver:
    """Its time is up, or it was withdrawn."""


@dataclass(frozen=True)
class Hushed:
    """A turn has asked for the ring to stop."""


@dataclass(frozen=True)
class Sounded:
    """The reply has begun to play."""


@dataclass(frozen=True)
class Finished:
    """The robot has no more to say."""

    listen: bool = False
    asked: bool = False


@dataclass(frozen=True)
class Tick:
    """A deadline may have passed."""


Input = (
    Woke
    | SpeechStarted
    | SpeechStopped
    | Asking
    | Words
    | Pressed
    | Typed
    | Interrupted
    | Muted
    | Waiting
    | Withdrawn
    | RingOver
    | Hushed
    | Sounded
    | Finished
    | Tick
)
