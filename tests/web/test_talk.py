"""The routes behind the page's microphone button. The browser's half is in browser/."""

from contextlib import closing

import numpy as np

from robot.core.threads import in_thread
from robot.hearing.ear import Ear
from robot.hearing.tape import pcm16
from robot.web.talk import MAX_RECORDING_BYTES, REPLY_RATE
from tests.support.site import site
from tests.support.speech import silence, spoken
from tests.support.synthesis import OpenAISpeech


async def test_a_recording_is_obeyed_without_its_wake_word_and_silence_is_not(robot):
    ear = robot.conversation.ear = await in_thread(Ear, robot.settings, robot.events, print)
    request = np.concatenate([silence(2), spoken("Hey Jarvis, look right."), silence(2)])
    with closing(ear):
        for nothing in (b"", b"\0", bytes(MAX_RECORDING_BYTES)):
            response = await robot.post("page/hear", content=nothing)
            assert "No words could be made out" in response.json()["error"]
        turn = (await robot.post("page/hear", content=pcm16(request))).json()
    assert (turn["heard"].lower().strip("."), turn["reply"]) == ("look right", "Looking right.")


async def test_a_recording_is_refused_past_its_limit_or_with_no_recogniser(robot):
    too_long = await robot.post("page/hear", content=bytes(MAX_RECORDING_BYTES + 1))
    assert too_long.status_code == 413
    unheard = await robot.post("page/hear", content=bytes(32_000))
    assert "Speech recognition is not ready" in unheard.json()["error"]


async def test_the_whole_reply_is_sent_whatever_the_robots_own_volume():
    with OpenAISpeech() as voice:
        async with site(tts=voice.tts) as robot:
            await in_thread(robot.conversation.vocaliser.load)
            await robot.ask("mute for an hour")
            response = await robot.post("page/voice", {"text": "This is one whole sentence. " * 9})
            clauses = sum("sentence" in request["input"] for request in voice.requests)
    loud_s = np.count_nonzero(np.abs(np.frombuffer(response.content, "<i2")) > 1000) / REPLY_RATE
    assert clauses > 1
    assert 0.8 * clauses < loud_s <= clauses  # each is a second of tones
