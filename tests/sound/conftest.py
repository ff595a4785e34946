import threading

import pytest

from robot.core.events import Events
from robot.core.settings import Settings
from robot.voice import open_audio
from tests.support.room import STEADY_BUFFER_MS, Room, wait_until


@pytest.fixture
def room(monkeypatch):
    """This process hears and speaks in it."""
    with Room() as room:
        for name, value in room.env.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def events():
    return Events()


@pytest.fixture
def plug_in(room, events):
    """Opens the devices, given the settings of `[audio]`."""
    opened = []

    def plug_in(**audio):
        audio["buffer_ms"] = STEADY_BUFFER_MS
        opened.append(open_audio(Settings.model_validate({"audio": audio}), events))
        return opened[-1]

    yield plug_in
    for audio in opened:
        audio.close()
    wait_until(lambda: all(thread.name != "audio" for thread in threading.enumerate()))
