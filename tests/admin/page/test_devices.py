"""Choosing and trying a microphone and a speaker, in the virtual room."""

import time

import numpy as np
import pytest

from tests.support.owner import owner, saved
from tests.support.room import PATIENCE_S, Room

pytestmark = pytest.mark.room
HUM = 0.3 * np.sin(np.arange(120 * 16_000) / 8).astype(np.float32)  # until the room closes


async def test_a_device_is_chosen_from_the_list_and_tried_before_it_is_saved(monkeypatch):
    with Room() as room:
        room.name_devices({"desk mic": "mic.monitor", "desk speaker": "speaker"})
        for name, value in room.env.items():
            monkeypatch.setenv(name, value)
        room.start_saying(HUM)
        async with owner() as me:
            assert await me.ask("devices") == {
                "microphone": ["desk mic"],
                "speaker": ["desk speaker"],
            }
            began = time.monotonic()
            speaker = {"side": "speaker", "name": "desk speaker"}
            assert (await me.ask("try_device", speaker))["works"]
            assert room.first_sound_after(began, PATIENCE_S)

            microphone = {"side": "microphone", "name": "desk mic"}
            assert (await me.ask("try_device", microphone))["works"]
            me.robot.conversation.mute(True)
            assert "muted" in (await me.ask("try_device", microphone))["said"]

            assert list(await me.save({"audio.input": "desk speaker"})) == ["audio.input"]
            assert await me.save({"audio.input": "desk mic"}) == {}
    assert saved().audio.input == "desk mic"
