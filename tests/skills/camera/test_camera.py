import base64

import pytest

from robot.language import Locale
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

ON = {"enabled": True}
SAYINGS = {
    "en": {
        True: ["Follow me.", "track my face", "keep your eyes on me"],
        False: ["stop following me", "don't follow me", "stop looking at me"],
        None: ["follow me on twitter", "stop tracking my steps"],
    },
    "ja": {
        True: ["私を追いかけて", "顔を追跡してください", "ずっとこっちを見てて"],
        False: ["追いかけるのをやめて", "もう追いかけないで"],
        None: ["荷物を追跡して"],
    },
}


@pytest.mark.parametrize("language", SAYINGS)
async def test_following_is_an_offline_command(language):
    async with typed_robot(language=language, camera=ON) as robot:
        for following, sayings in SAYINGS[language].items():
            for saying in sayings:
                results = [call.result for call in (await robot.hear(saying)).calls]
                assert results == ([] if following is None else [{"following": following}]), saying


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
