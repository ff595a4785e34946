import numpy as np
import pytest

from robot.core.clocks import SystemClock
from robot.core.events import Events
from robot.core.settings import Settings
from robot.skills.people.skill import open_people
from tests.support.daemon import Daemon
from tests.support.people import JOHN, LINDA, clip, enrol
from tests.support.speech import silence

PLACES = {JOHN: "piano", LINDA: "sofa"}


@pytest.mark.room
def test_each_of_two_voices_is_told_where_their_own_glasses_are_after_a_restart(tone_voice, room):
    def reply_to(request, voice):
        before = len(daemon.lines)
        sound = [clip(voice, "Hey Jarvis,"), silence(0.1), clip(voice, request)]
        room.answers(room.say(np.concatenate(sound)))
        return daemon.logs("reply: .*", after=before)[0]

    with open_people(Settings(), SystemClock(), Events()) as services:
        enrol(services, "John", JOHN)
        enrol(services, "Linda", LINDA)
    with Daemon(room.env) as daemon:
        daemon.ready()
        for voice, place in PLACES.items():
            reply_to(f"Remember that my glasses are on the {place}.", voice)
    with Daemon(room.env) as daemon:
        daemon.ready()
        for voice, place in PLACES.items():
            reply = reply_to("Where are my glasses?", voice)
            assert [each for each in PLACES.values() if each in reply] == [place]
