"""What the robot sounds unasked: rings and announcements, and where they come from."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


@dataclass(frozen=True)
class Notice:
    sentence: str
    ring_s: float = 0  # it is repeated with a tone for this long; with 0 it is said once
    min_volume: int = 0
    lasting: bool = False  # it waits until it can be heard; otherwise showing it is enough
    asks: bool = False  # the robot then listens for an answer

    @property
    def insistent(self) -> bool:
        return self.ring_s > 0


class Ending(Enum):
    HEARD = auto()  # to its end
    DISMISSED = auto()  # by a person
    UNHEARD = auto()  # it was only shown


class NoticeSource(Protocol):
    """It is called off the event loop, one call at a time. It may use the disk, but no network."""

    def due(self) -> Notice | None:
        """The most urgent one, until it has ended. To withdraw a notice, stop giving it."""

    def began(self, notice: Notice) -> None:
        """It has the floor. One that had to give way begins again."""

    def ended(self, notice: Notice, ending: Ending) -> None:
        """This is not called for one that was withdrawn."""
