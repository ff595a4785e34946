"""Recordings, through the real ear and mind. Time stands still while either is at work."""

import asyncio
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from hardware.audio import RATE, Block, Samples, silence
from robot.app.assembly import WAIT_FOR_MCP_S, Robot
from robot.app.narration import narrate
from robot.conversation.state import Hearing
from robot.core.clocks import SystemClock
from robot.core.database import Database
from robot.core.events import Events, TurnFinished, Woken
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.voices import Voices
from robot.hearing.ear import Ear
from robot.hearing.signals import Signal
from robot.kit.skill import wanted
from robot.voice import Vocaliser

BLOCK = 512
PADDING_S = 1


class _SampleClock:
    def __init__(self, ear: Ear) -> None:
        self._ear = ear

    def monotonic(self) -> float:
        return self._ear.now

    def now(self) -> datetime:
        return datetime.now(UTC)


class Player:
    def __init__(self, robot: Robot, ear: Ear, signals: deque[Signal]) -> None:
        self._robot = robot
        self._ear = ear
        self._signals = signals
        vocaliser = Vocaliser(robot.settings, None, robot.volume, robot.events)
        self._conversation = robot.conversation_through(vocaliser, _SampleClock(ear))
        self._conversation.ear = ear

    async def play(self, recording: Iterable[Samples]) -> AsyncIterator[Woken | TurnFinished]:
        self._conversation.reset()
        self._ear.reset()
        self._signals.clear()
        start = self._ear.now + PADDING_S
        padding = [silence(RATE * PADDING_S)]
        with self._robot.events.subscribe() as events:
            for samples in chain(padding, recording, padding, self._until_asleep()):
                for at in range(0, len(samples), BLOCK):
                    await self._feed(samples[at : at + BLOCK])
                    while not events.empty():
                        match event := events.get_nowait():
                            case Woken():
                                yield Woken(round(max(event.at - start, 0), 2))
                            case TurnFinished():
                                yield event
        self._conversation.reset()  # or its wait for a follow-up would end the next player's

    def _until_asleep(self) -> Iterator[Samples]:
        while self._conversation.talk.hearing not in (Hearing.ASLEEP, Hearing.WAITING):
            yield silence(BLOCK)

    async def _feed(self, samples: Samples) -> None:
        self._ear.feed(Block(samples, silence(len(samples))))
        self._conversation.tick()
        while True:
            await self._conversation.settled()
            self._ear.wait_idle()
            if not self._signals:
                break
            self._conversation.hear(self._signals.popleft())
        await asyncio.sleep(0)  # lets the events through


@asynccontextmanager
async def player(settings: Settings) -> AsyncIterator[Player]:
    with tempfile.TemporaryDirectory(prefix="robot-replay-") as scratch:
        _copy_stores(settings, Path(scratch))
        llm = settings.llm.model_copy(update={"early_request": False})  # nobody is waiting
        settings = settings.model_copy(update={"data_dir": scratch, "llm": llm})
        async with Robot(settings, SystemClock(), simulated=True, instant=True) as robot:
            robot.start(narrate(robot.events, transcripts=False))
            signals: deque[Signal] = deque()
            voices = robot.services.get(Voices)
            ear = await in_thread(Ear, settings, robot.events, signals.append, voices)
            with closing(ear):
                await robot.mcp.settled(WAIT_FOR_MCP_S)
                yield Player(robot, ear, signals)


def _copy_stores(settings: Settings, scratch: Path) -> None:
    for skill in wanted(settings):
        if skill.store and (settings.data_folder / skill.store.file_name).exists():
            with closing(Database(settings.data_folder, skill.store, skill.name, Events())) as file:
                file.copy_to(scratch)
