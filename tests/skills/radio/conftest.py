import asyncio
import time
from contextlib import AsyncExitStack

import numpy as np
import pytest

from hardware.audio import RATE
from hardware.audio.track import FRAME_S
from robot.skills.radio import session
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.player import Player
from tests.support.clock import VirtualClock
from tests.support.desk import Loudspeaker
from tests.support.robot import typed_robot
from tests.support.room import PATIENCE_S
from tests.support.station import Server, live, tone


@pytest.fixture
def server():
    with Server() as made:
        made.pages = {"/four": live(tone(), "The Archers"), "/jazz": live(tone(hertz=880))}
        yield made


@pytest.fixture
def settings(server):
    stations = {"BBC Radio 4": f"{server.url}/four", "Jazz FM": f"{server.url}/jazz"}
    return {"stations": stations, "directory_url": server.url}


class Kitchen:
    """A typed robot with a speaker, which plays only while the test listens."""

    def __init__(self, robot):
        self.robot, self.player = robot, robot.services[Player]
        robot.music.audio = Loudspeaker()

    async def say(self, *lines):
        return [await self.robot.hear(line) for line in lines][-1].reply

    async def pitch(self):
        """Of the next half second, in hertz. None once nothing is playing."""
        frames = []
        async with asyncio.timeout(PATIENCE_S):
            while len(frames) < 0.5 / FRAME_S:
                if not self.robot.music.is_playing:
                    return None
                tracks = [track for track in self.robot.music.audio.tracks if not track.stopped]
                taken = [frame for track in tracks if (frame := track.take(time.monotonic()))]
                frames += [frame.sound for frame in taken]
                await asyncio.sleep(0 if taken else 0.005)
        sound = np.concatenate(frames)
        return int(round(np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound), -1))

    async def to_the_end(self):
        """Each pitch in turn."""
        pitches = []
        while pitch := await self.pitch():
            pitches.append(pitch)
        return list(dict.fromkeys(pitches))


@pytest.fixture
async def kitchen(settings, monkeypatch):
    """Call it with any further radio settings."""
    monkeypatch.setattr(session, "RETRY_AFTER_S", (0, 0, 0))
    async with AsyncExitStack() as stack:

        async def make(loopback_is_public=False, **more):
            opened = typed_robot(clock=VirtualClock(), radio=settings | more)
            robot = await stack.enter_async_context(opened)
            if loopback_is_public:  # the directory's stations can be nowhere else
                player = Player(robot.services[Catalogue], robot.clock, "127.0.0.1".__eq__)
                stack.callback(player.stop)
                robot.services[Player] = player
                robot.dialogue = robot.desk_dialogue()
            return Kitchen(robot)

        yield make
