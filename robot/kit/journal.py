"""The record of the conversation, which a skill may keep."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from robot.core.services import Service


@dataclass(frozen=True)
class Exchange:
    """One turn of the conversation."""

    time: datetime
    speaker: str
    heard: str
    reply: str
    recallable: bool  # False for head, clock and unanswered turns


class Journal(Service, Protocol):
    """None of these raises, and all but `record` may wait for the disk."""

    def record(self, exchange: Exchange) -> None:
        """Queue it to be written."""

    def flush(self) -> None:
        """Wait until all that was queued is written."""

    def recent(self, limit: int) -> list[Exchange]:
        """The conversation to carry on, oldest first."""

    def erasures(self) -> int:
        """Changes whenever any process forgets anything."""

    def knows(self, speaker: str) -> bool:
        """False once that person has been forgotten."""
