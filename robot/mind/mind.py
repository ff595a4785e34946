"""What every dialogue shares: the commands, the model and the tools."""

import asyncio
from collections.abc import Callable, Collection
from datetime import tzinfo

from robot.core.clocks import Clock
from robot.core.events import Events, TurnFinished
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.locales import Locale
from robot.mind.command import Command, Confirmation
from robot.mind.commands import Commands
from robot.mind.dialogue import Dialogue
from robot.mind.executor import Executor
from robot.mind.history import History
from robot.mind.model import Model
from robot.mind.model.server import configured_server
from robot.mind.toolbox import Toolbox
from robot.mind.turn import Turn


class Mind:
    def __init__(
        self, settings: Settings, toolbox: Toolbox, services: Services, clock: Clock, events: Events
    ) -> None:
        self.settings = settings
        self.services = services
        self.clock = clock
        self.events = events
        self.locale = Locale(settings.language)
        self.executor = Executor(toolbox, settings.tools)
        server = configured_server(settings.llm)
        self.model = Model(server, settings, clock) if server else None
        self._commands = Commands(self.locale, settings.name, toolbox.all())
        self._storing: asyncio.Task[None] | None = None

    def desk_dialogue(self) -> Dialogue:
        """The household's own conversation: it may use everything, and it is recorded."""
        history = History(self.settings.llm.history_chars)
        return Dialogue(self.locale, self.settings.zone, self.services, history, recorded=True)

    def dialogue(self, zone: tzinfo, allowed: Collection[type] = ()) -> Dialogue:
        """A conversation elsewhere: it has the `allowed` services alone, and is not recorded."""
        services = {kind: service for kind, service in self.services.items() if kind in allowed}
        history = History(self.settings.llm.history_chars)
        return Dialogue(self.locale, zone, services, history, recorded=False)

    async def answer(self, dialogue: Dialogue, text: str) -> TurnFinished:
        """A whole typed turn."""
        async with dialogue.lock:
            turn = Turn(self, dialogue, text)
            turn.commit()
            try:
                await turn.written()
            finally:
                finished = turn.finish()
            await self.stored()
            return finished

    async def understand(self, dialogue: Dialogue, text: str) -> Command | Confirmation | None:
        """What `text` means with no model. This is the only place where a yes can come from."""
        now = self.clock.now()
        question = dialogue.question(now)
        if isinstance(question, Confirmation):
            if (yes := self._commands.yes_or_no(text)) is not None:
                return question if yes else Command(reply=self.locale.say("mind.not_confirmed"))
            question = None
        if not self.settings.commands.enabled:
            return None
        context = dialogue.services_at(now), question, dialogue.previous_calls(now)
        command = await in_thread(self._commands.match, text, *context)
        return None if command and command.guess and self.model else command

    def store_soon(self, write: Callable[[], object]) -> None:
        """Run a write in the background, after those before it and ahead of the next turn."""
        earlier = self._storing

        async def run() -> None:
            if earlier:
                await asyncio.wait([earlier])
            await in_thread(write)

        self._storing = asyncio.create_task(run())

    async def stored(self) -> None:
        if self._storing:
            await asyncio.wait([self._storing])

    async def close(self) -> None:
        await self.stored()
        if self.model:
            await self.model.close()
