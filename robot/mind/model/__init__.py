"""Talking to a Chat Completions server, whichever one it is."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from robot.core.answers import Json
from robot.core.clocks import Clock
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import Tool
from robot.mind.model.allowance import Allowance
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.habit import Habit
from robot.mind.model.message import Message
from robot.mind.model.server import Server

if TYPE_CHECKING:
    from robot.mind.model.client import Client

STAYS_CONNECTED_S = 30

# Until one of these is mended, no request will be answered.
_LASTING = {
    Cause.NO_NETWORK,
    Cause.BAD_KEY,
    Cause.NO_QUOTA,
    Cause.SPEND_LIMIT,
    Cause.UNKNOWN_MODEL,
    Cause.NO_MODELS,
    Cause.SEVERAL_MODELS,
}


class Model:
    def __init__(self, server: Server, settings: Settings, clock: Clock) -> None:
        self.server = server
        self.refused_tools = False  # the last time that it was offered them
        self.is_tried = False
        self.trouble: ModelError | None = None  # why it cannot be used, when last tried
        self._has_answered = False
        self._settings = settings
        self._zone = settings.zone
        self._clock = clock
        self._allowance = Allowance(settings.data_folder, settings.llm.daily_requests)
        self._habit = Habit(settings.data_folder, server.url, settings.llm.model)
        self._used_at = -math.inf

    @cached_property
    def client(self) -> Client:
        """Importing the SDK takes most of a second, which offline commands should not pay."""
        from robot.mind.model.client import Client

        return Client(self.server, self._settings.llm.model, self._settings.llm.extra)

    async def warm(self) -> None:
        """Have a connection open by the time the person stops speaking."""
        if self._clock.monotonic() - self._used_at > STAYS_CONNECTED_S:
            self._used_at = self._clock.monotonic()
            await self.client.connect()

    async def check(self) -> None:
        """Learn whether the server is there, by listing its models, which is free."""
        if self.trouble and self.trouble.cause is not Cause.NO_NETWORK:
            return  # only a real request can tell that this is mended
        client = await in_thread(lambda: self.client)
        try:
            await client.model_names()
        except ModelError as error:
            # Some servers have no such list, and some keys may chat but not read it.
            bad_key = error.cause is Cause.BAD_KEY and not self._has_answered
            self._note(error if bad_key or error.cause is Cause.NO_NETWORK else None)
        else:
            self._note(None)

    async def ask(
        self,
        body: Json,
        offered: Mapping[str, Tool],
        on_text: Callable[[str], None] = lambda _: None,
        on_reasoning: Callable[[], None] = lambda: None,
    ) -> Message:
        """Raises ModelError. The last three arguments are those of `Message`."""
        today = self._clock.now().astimezone(self._zone).date()
        if not await in_thread(self._allowance.spend, today):
            raise ModelError(Cause.DAILY_CAP, "raise llm.daily_requests, or wait for tomorrow")
        self._used_at = self._clock.monotonic()
        expected = await self._habit.is_shown()
        message = Message(offered, on_text, on_reasoning, expects_lone_end=expected)
        try:
            await self.client.stream(body, message)
        except ModelError as error:
            self._note(error if error.cause in _LASTING else None)
            raise
        else:
            self._has_answered = True
            self._note(None)
        finally:
            if message.thinking.met_lone_end or (message.finished and not message.calls):
                await self._habit.note(message.thinking.met_lone_end)
        return message

    async def close(self) -> None:
        if "client" in vars(self):
            await self.client.close()

    def _note(self, trouble: ModelError | None) -> None:
        self.is_tried, self.trouble = True, trouble
