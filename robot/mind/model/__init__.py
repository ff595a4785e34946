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


class Model:
    def __init__(self, server: Server, settings: Settings, clock: Clock) -> None:
        self.server = server
        self.refused_tools = False  # the last time that it was offered them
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
        finally:
            if message.thinking.met_lone_end or (message.finished and not message.calls):
                await self._habit.note(message.thinking.met_lone_end)
        return message

    async def close(self) -> None:
        if "client" in vars(self):
            await self.client.close()
