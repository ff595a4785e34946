"""Talking to a Chat Completions server, whichever one it is."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from robot.core.answers import Json
from robot.core.clocks import Clock
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.mind.model.allowance import Allowance
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Message
from robot.mind.model.server import Server

if TYPE_CHECKING:
    from robot.mind.model.client import Client

STAYS_CONNECTED_S = 30


class Model:
    def __init__(self, server: Server, settings: Settings, clock: Clock) -> None:
        self.server = server
        self.calls_tools = True  # until it refuses them; it can still converse
        self._settings = settings
        self._zone = settings.zone
        self._clock = clock
        self._allowance = Allowance(settings.data_folder, settings.llm.daily_requests)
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
        self, messages: list[Json], tools: Json, on_text: Callable[[str], None]
    ) -> Message:
        today = self._clock.now().astimezone(self._zone).date()
        if not await in_thread(self._allowance.spend, today):
            raise ModelError(Cause.DAILY_CAP, "raise llm.daily_requests, or wait for tomorrow")
        self._used_at = self._clock.monotonic()
        body = {"messages": messages} | (tools if self.calls_tools else {})
        try:
            return await self.client.stream(body, on_text)
        except ModelError as error:
            self.calls_tools &= error.cause is not Cause.NO_TOOLS
            raise

    async def close(self) -> None:
        if "client" in vars(self):
            await self.client.close()
