import pytest

from robot.body.gestures import GESTURES
from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.head.tools import make_gesture
from tests.support.talk import talking

SAYINGS = {
    "en": {
        "nod": ["Nod.", "could you nod your head please", "give me a nod", "nod | do it again"],
        "shake": ["Shake your head!", "shake your head no"],
        "look_around": ["look around", "Jarvis, have a look around the room"],
        "dance": ["do a dance"],
        "wake": ["wake up"],
        "sleep": ["pretend to be asleep", "nod off"],
        None: [
            "don't nod",
            "what does it mean to shake your head",
            "look around for a cheap flight",
            "wake up the computer downstairs",
        ],
    },
    "ja": {
        "nod": ["うなずいて", "頷いてください。", "首 を 縦 に 振っ て"],
        "shake": ["首を横に振って", "くびをふって"],
        "look_around": ["周りを見回して", "キョロキョロして"],
        "dance": ["踊って"],
        "wake": ["起きて"],
        "sleep": ["寝たふりして"],
        None: ["うなずかないで", "首を振る扇風機を探して", "何が起きてる"],
    },
}


@pytest.mark.parametrize("language", SAYINGS)
async def test_each_gesture_is_an_offline_command(language):
    assert GESTURES.keys() <= SAYINGS[language].keys()
    async with talking(language) as robot:
        for gesture, sayings in SAYINGS[language].items():
            for saying in sayings:
                results = [call.result for call in (await robot.talk(saying)).calls]
                assert results == ([{"gesture": gesture}] if gesture else []), saying


async def test_a_nod_moves_the_tilt_servo_and_leaves_the_pose():
    async with talking() as robot:
        robot.body.chip.history.clear()
        turn = await robot.talk("nod")
        assert {pulse.channel for pulse in robot.body.chip.history} == {1}
        assert (turn.route, turn.head.tilt) == ("command", 0)


async def test_the_model_is_told_which_gestures_there_are():
    assert make_gesture.schema["properties"]["name"]["enum"] == list(GESTURES)
    async with talking() as robot:
        with pytest.raises(ToolError, match="nod, shake, look_around, dance, wake, sleep"):
            make_gesture(robot.body.head, Locale("en"), "wink")
