"""How much one caller may ask, so that the conversation keeps the processor."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from starlette.exceptions import HTTPException

from robot.core.clocks import Clock

REQUESTS_PER_S = 30  # dragging the head with the camera showing makes 15
BURST = 100
MAX_IN_LINE = 8


class Rate:
    """A token bucket."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._left: float = BURST
        self._counted_at = clock.monotonic()

    def spend(self) -> None:
        now = self._clock.monotonic()
        self._left = min(self._left + (now - self._counted_at) * REQUESTS_PER_S, BURST)
        self._counted_at = now
        if self._left < 1:
            raise too_many(f"That is over {REQUESTS_PER_S} requests a second.")
        self._left -= 1


class Line:
    """Slow work is done one request at a time, and only a few may wait."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._length = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        with self.place():
            async with self._lock:
                yield

    @contextmanager
    def place(self) -> Iterator[None]:
        """For work that keeps its own order."""
        self.require_room()
        self._length += 1
        try:
            yield
        finally:
            self._length -= 1

    def require_room(self) -> None:
        if self._length >= MAX_IN_LINE:
            raise too_many(f"{MAX_IN_LINE} requests like this one are in progress.")


def too_many(cause: str) -> HTTPException:
    return HTTPException(429, f"{cause} Try again in a moment.", {"Retry-After": "1"})
