from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot


async def test_the_model_cannot_mute_it_unasked():
    with ScriptedLLM(in_turn([("set_volume", {"percent": 0})], "It is sunny.")) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear("why is the sky blue")).reply == "Shall I mute myself?"
            assert robot.volume.percent > 0
            await robot.hear("yes")
            assert robot.volume.percent == 0
