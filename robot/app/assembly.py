"""The robot without its ear and its voice: all that a typed turn needs."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from contextlib import AsyncExitStack
from typing import Any, Self

from robot.app.narration import describe
from robot.app.skills import OpenSkills
from robot.app.tools import fixed_tools
from robot.body import Body, Eyes
from robot.conversation.announcements import Announcements
from robot.conversation.runner import Conversation
from robot.core.clocks import Clock
from robot.core.events import Events, HeadSettled
from robot.core.services import Head, Pose, Services, Voice
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import Tool
from robot.extensions.mcp import McpServers
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.executor import Executor
from robot.mind.mind import Mind
from robot.mind.model import Model
from robot.mind.model.server import configured_server
from robot.mind.toolbox import Toolbox
from robot.voice import Vocaliser, Volume
from robot.voice.music import Music
from robot.web.site import Site

log = logging.getLogger(__name__)

CLOSE_WITHIN_S = 0.5
WAIT_FOR_MCP_S = 10
_BODY_PARTS: dict[str, tuple[type, ...]] = {"head": (Head, Body), "camera": (Eyes,)}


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
        self.locale = Locale(settings.language)
        self.events = Events()
        self.skills = OpenSkills(settings, clock, self.events)
        self.announcements = Announcements()
        self.volume = Volume(settings, clock)
        self.music = Music(self.volume)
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
            self.executor = Executor(self.toolbox, settings.tools)
            server = configured_server(settings.llm)
            self.model = Model(server, settings, clock) if server else None
            parts.push_async_callback(self.skills.close, CLOSE_WITHIN_S)
            await in_thread(self.skills.open)
            self.body = Body(
                settings, clock, events, simulated=self._simulated, instant=self._instant
            )
            parts.callback(self._park)
            self.services = self._services()
            self.mind = await in_thread(
                Mind, settings, self.skills.all, self.executor, self.model, clock, events
            )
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

    def conversation_through(
        self, vocaliser: Vocaliser, clock: Clock | None = None
    ) -> Conversation:
        """The desk's one spoken conversation, which also rings."""
        self.music.audio, self.music.is_audible = vocaliser.audio, lambda: vocaliser.is_audible
        sources = [
            make(self.settings, self.services) for s in self.skills.all if (make := s.notices)
        ]
        dialogue, clock = self.desk_dialogue(), clock or self.clock
        return Conversation(
            self.mind, dialogue, vocaliser, self.settings, clock, self.events, sources
        )

    def site(self, conversation: Conversation) -> Site:
        minds = self.executor, self.model, self.skills.all
        return Site(conversation, *minds, self.settings, self.clock, self.events)

    def desk_dialogue(self) -> Dialogue:
        """The household's own conversation: it may use everything, and it is recorded."""
        return self.mind.dialogue(self.services, recorded=True)

    def services_for_guests(self, allowed: Collection[str]) -> Services:
        """For a conversation elsewhere. `allowed` names skills, and parts of the body."""
        kinds = [kind for name in allowed for kind in _BODY_PARTS.get(name, ())]
        body = {kind: self.services[kind] for kind in kinds if kind in self.services}
        return {**self.skills.services(allowed), **body}

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A part has stopped", exc_info=error)

    def _services(self) -> dict[type, Any]:
        services: dict[type, Any] = {
            Body: self.body,
            Head: self.body.head,
            Eyes: self.body.eyes,
            Volume: self.volume,
            Music: self.music,
            Voice: self.announcements,
            **self.skills.services(),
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
        if self.model:
            self.start(self.model.close())
        await asyncio.wait(self._tasks, timeout=CLOSE_WITHIN_S)
