"""What the state machine asks for."""

from dataclasses import dataclass
from enum import Enum, auto

from robot.hearing.signals import Forecast


@dataclass(frozen=True)
class Follow:
    since: float


@dataclass(frozen=True)
class Prepare:
    """Start a turn, behind its commit gate."""

    text: str
    early: bool = False  # it may ask the model already
    silence_s: float = 0
    overheard: bool = False  # it was spoken with no wake word


@dataclass(frozen=True)
class Foresee:
    """Ask the model already. The turn is kept if the same words are then prepared."""

    forecast: Forecast


class Do(Enum):
    GREET = auto()  # just woken: chime, and connect to the model
    REST = auto()  # stop transcribing
    DISCARD = auto()  # the prepared turn
    COMMIT = auto()
    PAUSE = auto()
    RESUME = auto()
    STOP = auto()  # what the robot is saying; a turn is recorded as far as it was heard
    RETRACT = auto()  # the turn in progress, unrecorded: its request goes on
    DELIVER = auto()  # what is waiting
    PUT_BACK = auto()  # the announcement in progress, to go on after the ring
    HUSH = auto()  # a person has ended the ring
    END_RING = auto()
    ASK_AGAIN = auto()  # for a request that could not be made out
    GIVE_UP = auto()  # on endless speech, and say so


Action = Follow | Foresee | Prepare | Do
