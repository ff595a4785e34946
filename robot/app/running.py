"""The running robot, as the page's Settings and Health are handed it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from robot.app.assembly import Robot
from robot.conversation.runner import Conversation
from robot.core.answers import Json
from robot.core.events import TurnFinished
from robot.voice import Vocaliser

TIMED_TURNS = 10


@dataclass(frozen=True)
class Running:
    robot: Robot
    conversation: Conversation
    vocaliser: Vocaliser
    restart: Callable[[], None]
    timings: deque[Json] = field(default_factory=lambda: deque(maxlen=TIMED_TURNS))

    async def time_turns(self) -> None:
        """No words are kept, so there is nothing here to forget."""
        with self.robot.events.subscribe() as events:
            while True:
                if isinstance(turn := await events.get(), TurnFinished):
                    at = self.robot.clock.now()
                    self.timings.appendleft({"at": at, "route": turn.route, "stages": turn.stages})
