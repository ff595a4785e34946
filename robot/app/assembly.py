"""The robot without its ear and its voice: all that a typed turn needs."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from typing import Any, Self

from robot.app.narration import describe
from robot.app.tools import fixed_tools
from robot.body import Body, Eyes
from robot.conversation.announcements import Announcements
from robot.core.clocks import Clock
from robot.core.events import Events, HeadSettled
from robot.core.notices import NoticeSource
from robot.core.services import Head, Memory, Pose, Voice
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import Tool
from robot.memory import Store, UserMemory
from robot.mind.mind import Mind
from robot.mind.toolbox import Toolbox
from robot.timers import Bell, Schedule
from robot.timers.traces import Labels
from robot.tools.mcp import McpServers
from robot.voice import Volume

log = logging.getLogger(__name__)

CLOSE_WITHIN_S = 0.5
WAIT_FOR_MCP_S = 10


class Robot:
    """Use it with `async with`. An `instant` body arrives at once, and starts no thread."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        *,
        simulated: bool,
        instant: bool = False,
        tools: list[Tool] | None = None,
    ) -> None:
        """Pass `tools` if they are loaded already: a user's file must run only once."""
        self.settings = settings
        self.clock = clock
        self.events = Events()
        self.announcements = Announcements()
        self.volume = Volume(settings)
        self.mcp = McpServers(settings)
        self._simulated = simulated
        self._instant = instant
        self._tools = tools
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        settings, clock, events = self.settings, self.clock, self.events
        async with AsyncExitStack() as parts:
            fixed = self._tools or await in_thread(fixed_tools, settings)
            self.toolbox = Toolbox(fixed, self.mcp.tools, settings.tools.disabled)
            self.store = Store(settings, clock, events, [Labels(settings.data_folder)])
            parts.push_async_callback(_close, self.store)
            self.store.tidy()
            self.schedule = Schedule(settings, clock, events)
            parts.push_async_callback(_close, self.schedule)
            self.body = Body(
                settings, clock, events, simulated=self._simulated, instant=self._instant
            )
            parts.callback(self._park)
            self.services = self._services()
            self.mind = Mind(settings, self.toolbox, self.services, clock, events)
            parts.push_async_callback(self._stop_tasks)
            self.start(self.body.run())
            self.start(self.mcp.run())
            self._parts = parts.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._parts.aclose()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` until the robot closes. If it fails, the rest goes on."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def notice_sources(self) -> list[NoticeSource]:
        """For the one conversation that rings."""
        return [Bell(self.schedule, self.mind.locale, self.settings.timers)]

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A part has stopped", exc_info=error)

    def _services(self) -> dict[type, Any]:
        services: dict[type, Any] = {
            Body: self.body,
            Head: self.body.head,
            Eyes: self.body.eyes,
            Store: self.store,
            Memory: UserMemory(self.store, self.clock),
            Schedule: self.schedule,
            Volume: self.volume,
            Voice: self.announcements,
        }
        return {kind: service for kind, service in services.items() if service is not None}

    def _park(self) -> None:
        self.body.close()
        head = self.body.snapshot()
        left = HeadSettled(Pose(**head["pose"]), head["pulses_us"])
        log.info("stopped; %s", describe(left, transcripts=False))

    async def _stop_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.start(self.mind.close())
        await asyncio.wait(self._tasks, timeout=CLOSE_WITHIN_S)


async def _close(part: Store | Schedule) -> None:
    """A write that is stuck on a lock must not hold up the exit."""
    await asyncio.wait([asyncio.create_task(in_thread(part.close))], timeout=CLOSE_WITHIN_S)
