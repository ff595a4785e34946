"""What a dialogue has changed, so that it can be taken back."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from robot.core.services import Service

MOST_KEPT = 20


@dataclass(frozen=True)
class Change:
    turn: object  # which may have made several
    time: datetime
    said: str
    undo: Callable[[], str]


class Changes(Service):
    def __init__(self) -> None:
        self._made: deque[Change] = deque(maxlen=MOST_KEPT)

    def add(self, change: Change) -> None:
        self._made.append(change)

    def latest(self) -> list[Change]:
        """Those of the last turn that made any, newest first."""
        return [change for change in reversed(self._made) if change.turn is self._made[-1].turn]

    def made_in(self, turn: object) -> Change | None:
        return next((change for change in self._made if change.turn == turn), None)

    def take_back(self, change: Change) -> str:
        """It is kept if that fails, so that it can be tried again."""
        said = change.undo()
        self._made.remove(change)
        return said

    def clear(self) -> None:
        self._made.clear()
