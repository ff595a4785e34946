import numpy as np
import pytest

from tests.support.room import PATIENCE_S, Room
from tests.support.speech import silence, spoken


class TalkingRoom(Room):
    def call(self, request):
        """Say the wake word and the request in one breath. Returns when the speech ended."""
        return self.say(np.concatenate([spoken("Hey Jarvis,"), silence(0.1), spoken(request)]))

    def answers(self, said_at):
        """Wait for a reply to begin and end. Returns how long it sounded."""
        began = self.first_sound_after(said_at, PATIENCE_S)
        assert began, "the speaker stayed silent"
        self.wait_for_quiet(quiet_s=1)
        return self.sounds_after(said_at)[-1].end - began


@pytest.fixture
def room():
    with TalkingRoom() as room:
        yield room
