"""A script's question, from its wait for the floor until the person's answer."""

import asyncio

from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.notices import Ending, Notice

ASK_WITHIN_S = 60


class Enquiry:
    """A `NoticeSource` that holds one question at a time."""

    def __init__(self, clock: Clock) -> None:
        self.is_open = False  # it has been asked, so what is said next is the answer
        self._clock = clock
        self._notice: Notice | None = None
        self._answer: asyncio.Future[str | None] | None = None
        self._ask_by = 0.0

    async def put(self, text: str) -> str | None:
        """The answer, or None if nobody gave one."""
        if self._answer:
            raise RobotError("Another question is waiting for its answer. Try again later.")
        self._notice, self._answer = Notice(text, asks=True), asyncio.Future()
        self._ask_by = self._clock.monotonic() + ASK_WITHIN_S
        try:
            return await self._answer
        finally:
            self._notice, self._answer, self.is_open = None, None, False

    def asked(self, ending: Ending) -> None:
        self._notice, self.is_open = None, bool(self._answer)
        if ending is Ending.UNHEARD:
            self.close()

    def close(self, answer: str | None = None) -> None:
        self._notice, self.is_open = None, False
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)

    def expire(self) -> None:
        if self._notice and self._clock.monotonic() >= self._ask_by:
            self.close()

    def due(self) -> Notice | None:
        return self._notice

    def began(self, notice: Notice) -> None:
        """It stays due, in case a ring cuts it short."""

    def ended(self, notice: Notice, ending: Ending) -> None:
        """This comes too late for a quick answer, so the herald calls `asked` itself."""
