"""The commit gate, and what a turn leaves behind wherever it stops."""

import asyncio

import pytest

from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot
from tests.support.waiting import until

LOOK = [("turn_pan_tilt", {"pan": 90})]
SLOW_TOOL = """
import time
from robot import tool

@tool
def brew() -> str:
    "Make tea."
    time.sleep(0.3)
    return "The tea is ready."
"""


class Heard:
    """Listens to a reply as the voice does."""

    text = ""

    def add(self, text):
        self.text += text

    def flush(self):
        pass


async def test_before_the_commit_the_model_is_asked_but_nothing_moves_or_is_stored():
    with ScriptedLLM(in_turn(LOOK, "Done.")) as llm:
        async with typed_robot(llm) as robot:
            turn = robot.begin("face the window", early=True)
            await until(lambda: llm.requests)
            await asyncio.sleep(0.3)
            turn.cancel()
            assert robot.body.head.pose.pan == 0
            await robot.hear("never mind that")
            assert [e.heard for e in robot.store.recent(9)] == ["never mind that"]
    assert "window" not in str(llm.requests[-1])


async def test_an_early_answer_is_acted_on_at_the_commit():
    with ScriptedLLM(in_turn(LOOK, "Done.")) as llm:
        async with typed_robot(llm) as robot:
            turn = robot.begin("face the window", early=True)
            await until(lambda: llm.requests)
            turn.commit()
            await turn.written()
            assert turn.finish().head.pan == 90
    assert len(llm.requests) == 2


async def test_with_no_early_request_the_model_waits_for_the_commit():
    with ScriptedLLM(in_turn("Hi.")) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("tell me something")
            turn = robot.begin("tell me more")
            await asyncio.sleep(0.3)
            turn.cancel()
    assert len(llm.requests) == 1


async def test_a_cancelled_turn_that_was_reading_the_store_leaves_the_history_alone():
    async with typed_robot() as robot:
        await robot.hear("look left")
        dialogue = robot.desk_dialogue()  # as after a restart
        with robot.store.file.read():  # a slow card
            turn = robot.mind.begin(dialogue, dialogue.typed("look"))
            await asyncio.sleep(0.1)
            turn.cancel()
            await turn.written()
        await asyncio.sleep(0.3)
        assert dialogue.history.turns(robot.clock.now()) == []
        await robot.mind.answer(dialogue, dialogue.typed("look right"))
        turns = dialogue.history.turns(robot.clock.now())
    assert [turn.heard for turn in turns] == ["look left", "look right"]


async def test_the_history_keeps_only_what_was_spoken():
    with ScriptedLLM(in_turn("One. Two. Three.", "Sure.")) as llm:
        async with typed_robot(llm) as robot:
            turn = robot.begin("count for me")
            turn.commit()
            await turn.written()
            turn.finish("One.")
            await robot.hear("go on from there")
    assert llm.requests[1]["messages"][2] == {"role": "assistant", "content": "One."}


async def test_a_turn_cut_short_in_a_tool_leaves_a_valid_history_with_its_result(tmp_path):
    (tmp_path / "tea.py").write_text(SLOW_TOOL)
    with ScriptedLLM(in_turn([("brew", {}), *LOOK], "Yes.")) as llm:
        async with typed_robot(llm, tools={"folders": [tmp_path]}) as robot:
            with robot.events.subscribe() as events:
                turn = robot.begin("make some tea")
                turn.commit()
                await until(lambda: turn.has_acted)
                turn.finish("")
                while getattr(await events.get(), "name", "") != "brew":
                    pass
            assert (await robot.hear("is the tea ready")).head.pan == 0
    tea, look = (m["content"] for m in llm.requests[1]["messages"] if m["role"] == "tool")
    assert "The tea is ready." in tea
    assert "Not run" in look


@pytest.mark.parametrize(
    ("closing", "spoken"),
    [
        ("Okay, I'm looking left now!", "Looking left."),
        ("Done. Is that the window?", "Looking left. Is that the window?"),
    ],
)
async def test_a_move_is_announced_at_once_and_not_said_twice(closing, spoken):
    heard, when_asked_again = Heard(), []

    def script(request):
        if request["messages"][-1]["role"] != "tool":
            return LOOK
        when_asked_again.append(heard.text)
        return closing

    with ScriptedLLM(script) as llm:
        async with typed_robot(llm) as robot:
            turn = robot.begin("face the window", heard)
            turn.commit()
            await turn.written()
    assert when_asked_again == ["Looking left."]
    assert heard.text == spoken


async def test_the_time_is_told_with_no_filler_and_not_at_all_if_the_clock_is_off():
    async with typed_robot() as robot:
        assert (await robot.hear("what time is it")).reply.startswith("It's ")
    async with typed_robot(tools={"disabled": ["get_date_time"]}) as robot:
        assert "It's" not in (await robot.hear("what time is it")).reply
