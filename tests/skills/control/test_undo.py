import pytest

from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot


@pytest.mark.parametrize(
    ("language", "first", "second", "undo"),
    [
        ("en", "look left", "look right", "undo"),
        ("en", "look left", "look right", "oops, take that back"),
        ("ja", "左を向いて", "右を向いて", "元に戻して"),
        ("ja", "左を向いて", "右を向いて", "今のなし"),
    ],
)
async def test_changes_are_taken_back_newest_first(language, first, second, undo):
    async with typed_robot(language=language) as robot:
        pans = [(await robot.hear(text)).head.pan for text in (first, second, undo, undo)]
        assert pans == [90, -90, 90, 0]
        assert (await robot.hear(undo)).calls[0].result == {"undone": []}


async def test_all_that_one_request_did_goes_back_together():
    async with typed_robot() as robot:
        await robot.hear("look left and then look up")
        head = (await robot.hear("undo that")).head
        assert (head.pan, head.tilt) == (0, 0)


async def test_an_old_change_is_named_first():
    clock = VirtualClock()
    async with typed_robot(clock=clock) as robot:
        await robot.hear("look left")
        clock.advance(3600)
        asked = await robot.hear("undo")
        assert asked.reply == "My last change was this: Looking left. Shall I undo it?"
        assert (asked.head.pan, (await robot.hear("yes")).head.pan) == (90, 0)


async def test_the_model_cannot_undo_unasked():
    with ScriptedLLM(in_turn([("undo", {})], "It is sunny.")) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("look left")
            asked = await robot.hear("how is the sky")
    assert "no tool named undo" in asked.calls[0].result["error"]
    assert asked.head.pan == 90
