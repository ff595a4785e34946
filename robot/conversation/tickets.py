"""The line in which whole requests wait, to be served one at a time."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from robot.core.events import TurnFinished
from robot.mind.utterance import Utterance


@dataclass(eq=False)
class Ticket:
    utterance: Utterance
    aloud: bool  # the robot's own loudspeaker says the reply
    interrupts: bool = False  # it went to the front, and cut the turn before it short
    called: asyncio.Event = field(default_factory=asyncio.Event)
    finished: asyncio.Future[TurnFinished] = field(default_factory=asyncio.Future)


class Tickets:
    def __init__(self) -> None:
        self._line: list[Ticket] = []  # the first is being served

    @property
    def waiting(self) -> list[str]:
        return [ticket.utterance.text for ticket in self._line[1:]]

    @contextmanager
    def take(self, utterance: Utterance, *, aloud: bool) -> Iterator[Ticket]:
        self._line.append(ticket := Ticket(utterance, aloud))
        self._call_the_first()
        try:
            yield ticket
        finally:
            self._line.remove(ticket)
            self._call_the_first()

    def put_next(self, ticket: Ticket) -> bool:
        """Move a stop ahead of all that wait. True if the turn in progress should be cut short."""
        if ticket.called.is_set():
            return False
        self._line.remove(ticket)
        self._line.insert(1, ticket)
        ticket.interrupts = True
        return not self._line[0].interrupts

    def _call_the_first(self) -> None:
        if self._line:
            self._line[0].called.set()
