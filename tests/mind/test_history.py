"""Whatever became of a turn, the next request holds a history that a server will take."""

import json

from robot.mind.history import KEEP_FOR, NOTHING_SAID
from tests.support.clock import VirtualClock
from tests.support.llm import Raw, Refusal, ScriptedLLM, chunk, in_turn
from tests.support.robot import typed_robot
from tests.support.waiting import until

TOOLS = """
import asyncio
from robot import tool

@tool
async def brew() -> None:
    await asyncio.sleep(60)

@tool
def read_book() -> str:
    return "word " * 1500
"""


def past(llm):
    return llm.requests[-1]["messages"][1:-1]


def texts(llm):
    return [message["content"] for message in past(llm) if message["role"] != "tool"]


async def test_a_turn_stopped_while_its_tool_runs_says_so_and_has_no_empty_reply(tmp_path):
    (tmp_path / "own.py").write_text(TOOLS)
    with ScriptedLLM(in_turn([("brew", {})], "Soon.")) as llm:
        async with typed_robot(llm, tools={"folders": [tmp_path]}) as robot:
            turn = robot.begin("make some tea")
            turn.commit()
            await until(lambda: turn.has_acted)
            turn.finish("")
            await robot.hear("is the tea ready")
    _, _, result, closing = past(llm)
    assert "Started" in result["content"]
    assert closing["content"] == NOTHING_SAID


async def test_words_before_and_after_a_call_each_stand_once():
    call = {"index": 0, "id": "a", "function": {"name": "get_date_time", "arguments": "{}"}}
    first = Raw([chunk(content="Let me see."), chunk(tool_calls=[call]), chunk("tool_calls")])
    with ScriptedLLM(in_turn(first, "It is late.")) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("should I go to bed")
            await robot.hear("are you sure")
    assert texts(llm) == ["should I go to bed", "Let me see.", "It is late."]


async def test_a_large_result_is_dropped_before_any_words_are(tmp_path):
    (tmp_path / "own.py").write_text(TOOLS)
    with ScriptedLLM(in_turn("Hi.", [("read_book", {})], "It is dull.")) as llm:
        async with typed_robot(llm, tools={"folders": [tmp_path]}) as robot:
            for text in ("tell me something", "read the book", "why is that"):
                await robot.hear(text)
    assert [m["content"] for m in past(llm)] == [
        *("tell me something", "Hi."),
        *("read the book", "It is dull."),
    ]


async def test_a_refused_request_and_yesterdays_turns_are_not_sent_again():
    clock = VirtualClock()
    with ScriptedLLM(in_turn("Hi.", Refusal(400), "Hi.")) as llm:
        async with typed_robot(llm, clock) as robot:
            await robot.hear("tell me something")
            clock.advance(KEEP_FOR.total_seconds())
            assert "refused" in (await robot.hear("a thing that is forbidden")).reply
            await robot.hear("why is the sky blue")
    assert past(llm) == []


async def test_a_model_with_no_tools_is_shown_no_calls():
    refusal = Refusal(400, "it does not support tools")
    with ScriptedLLM(lambda request: refusal if "tools" in request else "Hi.") as llm:
        async with typed_robot(llm) as robot:
            for text in ("look left", "tell me something", "tell me something"):
                await robot.hear(text)
    assert texts(llm) == ["look left", "Looking left."]
    assert "tool_call" not in json.dumps(llm.requests[-1])
