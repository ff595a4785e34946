"""The runner with the real mind, voice and ear."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing

from hardware.audio import RATE
from hardware.audio.track import Track
from robot.conversation.runner import Conversation
from robot.conversation.state import Hearing, Saying
from robot.core.events import Announced
from robot.core.folders import default_data_folder
from robot.hearing.ear import Ear
from robot.hearing.signals import Woke
from robot.voice import Vocaliser
from robot.voice.speech import RECENT_S
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot
from tests.support.synthesis import OpenAISpeech
from tests.support.waiting import until


class Loudspeaker:
    """Plays whatever it is given, faster than a real one."""

    def __init__(self):
        self.tasks = []

    def new_track(self):
        return Track(RATE)

    def play(self, track):
        async def take():
            while not track.spent:
                track.take(time.monotonic())
                await asyncio.sleep(0.002)

        self.tasks.append(asyncio.create_task(take()))


@asynccontextmanager
async def conversing():
    with OpenAISpeech() as server:
        async with typed_robot(tts=server.tts) as robot:
            speaker = Vocaliser(robot.settings, Loudspeaker(), robot.volume, robot.events)
            with closing(speaker), closing(Ear(robot.settings, robot.events, id)) as ear:
                conversation = Conversation(robot.mind, speaker, robot.clock)
                conversation.ear = ear
                yield conversation
                conversation.reset()


async def test_it_still_wakes_after_a_reply_that_ended_with_its_name():
    async with conversing() as conversation:
        assert (await conversation.ask("what is your name")).reply == "I'm Jarvis."
        await conversation.settled()
        await asyncio.sleep(RECENT_S + 0.1)
        conversation.hear(Woke(1, 0))
        assert conversation.talk.hearing is not Hearing.ASLEEP


async def test_a_fault_in_looking_for_a_ring_does_not_end_the_looking(caplog):
    async with conversing() as conversation:
        looking = asyncio.create_task(conversation.run())
        await conversation.ask("set a timer for one second")
        with closing(sqlite3.connect(default_data_folder() / "timers.db")) as db:
            db.execute("ALTER TABLE entries RENAME TO away")
            await until(lambda: "no such table" in caplog.text or looking.done())
            db.execute("ALTER TABLE away RENAME TO entries")
        await until(lambda: conversation.talk.saying is Saying.RING or looking.done())
        assert looking.cancel()


async def test_a_ring_that_is_stopped_before_it_sounds_is_kept():
    async with conversing() as conversation:
        await conversation.ask("set a timer for one second")
        await conversation.settled()
        await asyncio.sleep(1.1)
        await conversation.look_at_outbox()
        assert conversation.talk.saying is Saying.RING
        conversation.reset()
        await conversation.ask("what time is it")  # waits for what is being stored
        with closing(sqlite3.connect(default_data_folder() / "timers.db")) as db:
            assert len(db.execute("SELECT * FROM entries").fetchall()) == 1


async def test_a_ring_with_no_speaker_is_shown_once():
    clock = VirtualClock()
    async with typed_robot(clock=clock) as robot:
        await robot.hear("set a timer for one minute")
        speaker = Vocaliser(robot.settings, None, robot.volume, robot.events)
        conversation = Conversation(robot.mind, speaker, clock)
        clock.advance(50)
        with robot.events.subscribe() as queue:
            for _ in range(3):
                clock.advance(11)
                await conversation.look_at_outbox()
                await conversation.settled()
            await asyncio.sleep(0)
            events = [queue.get_nowait() for _ in range(queue.qsize())]
    assert sum(isinstance(event, Announced) for event in events) == 1
