"""Gestures and the camera, asked for in words: offline, and through the model."""

import base64
import time

import pytest

from hardware.sim.boards import SimulatedPca9685
from robot.body.gestures import GESTURES
from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.head.tools import make_gesture, turn_pan_tilt
from tests.support.i2c import plug_in
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

ON = {"enabled": True}
SAYINGS = {
    "en": {
        "nod": ["Nod.", "could you nod your head please", "give me a nod"],
        "shake": ["Shake your head!", "shake your head no"],
        "look_around": ["look around", "Jarvis, have a look around the room"],
        "wake": ["wake up"],
        "sleep": ["pretend to be asleep", "nod off"],
        True: ["Follow me.", "track my face", "keep your eyes on me"],
        False: ["stop following me", "don't follow me", "stop looking at me"],
        None: [
            "don't nod",
            "what does it mean to shake your head",
            "look around for a cheap flight",
            "wake up the computer downstairs",
            "follow me on twitter",
            "stop tracking my steps",
        ],
    },
    "ja": {
        "nod": ["うなずいて", "頷いてください。", "首 を 縦 に 振っ て"],
        "shake": ["首を横に振って", "くびをふって"],
        "look_around": ["周りを見回して", "キョロキョロして"],
        "wake": ["起きて"],
        "sleep": ["寝たふりして"],
        True: ["私を追いかけて", "顔を追跡してください", "ずっとこっちを見てて"],
        False: ["追いかけるのをやめて", "もう追いかけないで"],
        None: ["うなずかないで", "首を振る扇風機を探して", "荷物を追跡して", "何が起きてる"],
    },
}


@pytest.mark.parametrize("language", SAYINGS)
async def test_each_gesture_and_following_is_an_offline_command(language):
    assert GESTURES.keys() <= SAYINGS[language].keys()
    async with typed_robot(language=language, camera=ON) as robot:
        for meaning, sayings in SAYINGS[language].items():
            for saying in sayings:
                calls = (await robot.hear(saying)).calls
                if meaning is None:
                    assert not calls, saying
                    continue
                result = {"gesture" if meaning in GESTURES else "following": meaning}
                assert [call.result for call in calls] == [result], saying


async def test_a_nod_moves_the_tilt_servo_and_leaves_the_pose():
    async with typed_robot() as robot:
        robot.body.chip.history.clear()
        turn = await robot.hear("nod")
        assert {pulse.channel for pulse in robot.body.chip.history} == {1}
        assert (turn.route, turn.head.tilt) == ("command", 0)


@pytest.mark.parametrize(
    ("language", "saying"),
    [
        ("en", "follow me"),
        ("en", "What do you see?"),
        ("ja", "何が見えますか"),
        ("ja", "追いかけて"),
    ],
)
async def test_with_the_camera_off_it_says_so(language, saying):
    async with typed_robot(language=language) as robot:
        assert (await robot.hear(saying)).reply == Locale(language).say("camera.disabled")


async def test_what_do_you_see_sends_one_frame_once_and_stores_none(tmp_path):
    with ScriptedLLM(in_turn([("take_picture", {})], "A person.", "You're welcome.")) as llm:
        async with typed_robot(llm, camera=ON) as robot:
            assert (await robot.hear("What do you see?")).reply == "A person."
            await robot.hear("That was observant of you")
    assert [str(request).count("data:image/jpeg") for request in llm.requests] == [0, 1, 0]
    for file in (path for path in tmp_path.rglob("*") if path.is_file()):
        assert b"JFIF" not in file.read_bytes()
        assert base64.b64encode(b"\xff\xd8\xff") + b"4AAQ" not in file.read_bytes()


async def test_the_model_is_told_which_gestures_there_are(running):
    assert make_gesture.schema["properties"]["name"]["enum"] == list(GESTURES)
    with pytest.raises(ToolError, match="nod, shake, look_around, wake, sleep"):
        make_gesture((await running()).head, Locale("en"), "wink")


async def test_real_servos_say_why_they_stop_short(running, monkeypatch):
    plug_in(monkeypatch, SimulatedPca9685(0x40, time.monotonic))
    body = await running(simulated=False, servos={"pan": {"max_deg": 60}})
    left, right = (turn_pan_tilt(body, Locale("en"), pan) for pan in (90, -90))
    assert (left.data["pan"], left.say) == (60, "Looking left, as far as I can.")
    assert right.data["pan"] == -45
    assert right.say.endswith("I keep within 45 degrees until my servos are calibrated.")
