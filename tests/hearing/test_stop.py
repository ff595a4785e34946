"""Saying "stop" while the loudspeaker sounds."""

import numpy as np
import pytest
import soxr

from hardware.audio import Block
from robot.conversation.preparation import Preparation
from robot.hearing.signals import SpeechStarted, Transcript
from robot.voice import sounds
from tests.sound.test_echo import echo_of, own_voice
from tests.support.listener import BLOCK
from tests.support.robot import typed_robot
from tests.support.speech import RATE, silence, spoken

PAUSES_AFTER_S = 0.1


def ringing():
    tone = soxr.resample(sounds.ring().samples, sounds.ring().rate, RATE)
    return np.resize(np.concatenate([tone, silence(0.3)]), 5 * RATE)


@pytest.mark.parametrize("at_s", [2.3, 3.1])
@pytest.mark.parametrize("sound", [ringing, own_voice])
async def test_stop_is_heard_over_the_loudspeaker(listener, sound, at_s):
    played, person = sound()[: 5 * RATE].copy(), silence(5)
    word = 0.5 * spoken("Stop.")
    person[round(at_s * RATE) :][: len(word)] = word
    mic = person + echo_of(played, ring_s=0.3)
    async with typed_robot() as robot:
        preparation = Preparation(robot.mind, robot.dialogue, None, robot.settings)
        listener.begin()
        for at in range(0, len(mic), BLOCK):
            seen = len(listener.signals)
            listener.ear.feed(Block(mic[at : at + BLOCK], played[at : at + BLOCK]))
            listener.ear.wait_idle()
            if not seen and (started := listener.of(SpeechStarted)):  # as the conversation does
                listener.ear.follow(started[0].at, preparation.nearest_or_stop)
                echo = mic - person
                played[at + round(PAUSES_AFTER_S * RATE) :] = 0
                echo[at + round(2 * PAUSES_AFTER_S * RATE) :] *= 0.01
                mic = person + echo
        heard = listener.of(Transcript)[-1].text
        turn = await robot.hear(heard)
    assert [call.arguments for call in turn.calls] == [{"action": "stop"}], heard
