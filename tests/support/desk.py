"""The conversation with the real mind and voice, on the virtual clock and with no sound card."""

import asyncio
import time
from contextlib import asynccontextmanager, closing

from hardware.audio import RATE
from hardware.audio.track import FRAME_S, Track
from robot.conversation.state import Saying
from robot.core.events import Announced, State
from robot.hearing.signals import Forecast, SpeechStarted, SpeechStopped, Transcript, Woke
from robot.kit.skill import Skill
from robot.voice import Vocaliser
from robot.voice.speech import POLL_S
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot
from tests.support.room import PATIENCE_S
from tests.support.synthesis import OpenAISpeech

STEP_S = 0.5


class Loudspeaker:
    """It plays only as time is made to pass."""

    def __init__(self):
        self.tracks = []
        self.ago_s = 0  # a track times its echo by the real clock

    def new_track(self):
        return Track(RATE)

    def play(self, track):
        self.tracks.append(track)

    def run(self, seconds):
        """The tracks that sounded for more than a fade."""
        frames, heard_at = range(round(seconds / FRAME_S)), time.monotonic() - self.ago_s
        self.tracks = [track for track in self.tracks if not track.spent]
        return [t for t in self.tracks if sum(bool(t.take(heard_at)) for _ in frames) > 1]


class Desk:
    def __init__(self, robot, vocaliser, server, events, sources):
        self.robot, self.vocaliser, self.clock = robot, vocaliser, robot.clock
        robot.skills.all += [Skill(notices=lambda *_, source=each: source) for each in sources]
        self.conversation = robot.conversation_through(vocaliser)
        self.model_hangs = False  # otherwise a reply takes no time to write
        self._server, self._events, self._shown = server, events, []

    @property
    def ringing(self):
        return self.conversation.talk.shown is State.RINGING

    @property
    def left(self):
        return [entry.label for entry in self.robot.schedule.read()]

    @property
    def synthesised(self):
        return [request["input"] for request in self._server.requests]

    @property
    def announced(self):
        self._shown += [self._events.get_nowait() for _ in range(self._events.qsize())]
        return [event.text for event in self._shown if isinstance(event, Announced)]

    async def wait(self, seconds):
        """Let time pass. Gives the tracks that sounded, in the order of their first sounds."""
        sounded = []
        for _ in range(round(seconds / STEP_S)):
            await self._written()
            self.clock.advance(STEP_S)
            self.conversation.tick()
            await self.conversation.look()
            await self._synthesis()
            playing = self.vocaliser.audio.run(STEP_S) if self.vocaliser.audio else []
            assert len(playing) <= 1, "it talks over itself"
            sounded += playing
            await self._noticed()
        return list(dict.fromkeys(sounded))

    async def until(self, condition, within_s=60):
        for _ in range(round(within_s / STEP_S)):
            if condition():
                return
            await self.wait(STEP_S)
        assert condition()

    async def sound_of_the_reply(self):
        """The tracks that sounded. A real voice takes real time."""
        sounded = []
        async with asyncio.timeout(PATIENCE_S):
            while self.conversation.talk.saying is not Saying.NOTHING:
                await asyncio.sleep(0.01)
                sounded += self.vocaliser.audio.run(STEP_S)
        return sounded

    async def ring(self, *requests):
        """Set these, and go on to the first one's ring."""
        for request in requests:
            await self.robot.hear(request)
        self.clock.advance(self.robot.schedule.read()[0].left_s)
        await self.wait(1)
        assert self.ringing

    async def type(self, text):
        return (await self.conversation.ask(text)).reply

    def begin_speaking(self, *, wake=False):
        now = self.clock.monotonic()
        self.conversation.hear(SpeechStarted(now))
        if wake:
            self.conversation.hear(Woke(now, now))

    async def go_on_speaking(self, so_far, voice=None):
        self.conversation.hear(Forecast(so_far, voice))
        await self._at_work()

    async def finish_speaking(self, text, *, unclear=False):
        now = self.clock.monotonic()
        self.conversation.hear(SpeechStopped(now))
        self.conversation.hear(Transcript(now, now, text, addressed=False, unclear=unclear))
        await self._at_work()

    async def speak(self, text, *, wake=False):
        self.begin_speaking(wake=wake)
        await self.finish_speaking(text)

    async def _at_work(self):
        """Time stands still while words are understood, and while a turn acts on a ring."""
        while self.conversation._tasks:
            await asyncio.wait(self.conversation._tasks)
        await self.conversation._herald.board.told()

    async def _written(self):
        mouth = self.conversation._mouth
        while mouth.task and not (mouth.task.done() or mouth._speech._ended or self.model_hangs):
            await asyncio.sleep(0.002)

    async def _noticed(self):
        """A speech is watched by the real clock, so time stands still until its end is seen."""
        mouth = self.conversation._mouth
        if mouth.task and not mouth.task.done():
            await asyncio.sleep(POLL_S)  # due after the watcher's own timer, however late both are
            if mouth._speech.is_spent and mouth._speech._ended:
                await asyncio.wait([mouth.task])

    async def _synthesis(self):
        while any(s.is_due and not s.is_over for s in self.vocaliser._speeches.copy()):
            self.vocaliser.prepare([])  # wakes its thread
            await asyncio.sleep(0.002)


@asynccontextmanager
async def desk(llm=None, *, loudspeaker=True, sources=(), **tables):
    """It is Sunday at noon. Each clause takes one second to say."""
    with OpenAISpeech() as server:
        tables = {"tts": server.tts, "timezone": "UTC", "wake": {"chime": False}} | tables
        async with typed_robot(llm, VirtualClock(), **tables) as robot:
            vocaliser = Vocaliser(robot.settings, Loudspeaker(), robot.volume, robot.events)
            vocaliser.audio = vocaliser.audio if loudspeaker else None
            with closing(vocaliser), robot.events.subscribe() as events:
                made = Desk(robot, vocaliser, server, events, sources)
                try:
                    yield made
                finally:
                    made.conversation.reset()
