"""The habits and refusals of real servers, as the person meets them."""

import json
import re
from typing import get_args

import pytest
from openai.types.shared import chat_model

from robot.admin.doctor.model_server import calls_a_tool
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.mind.model.client import DEFAULT_MODEL
from robot.mind.model.habit import LOST_AFTER_REPLIES
from tests.support.llm import Raw, Refusal, ScriptedLLM, chunk, in_turn
from tests.support.robot import typed_robot
from tests.support.waiting import until

SKY = "why is the sky blue"
TIMER = '{"name": "set_timer", "arguments": {"seconds": 240}}'
LONE_END = "They want a colour. I should pick one.\n</think>\n\nGreen."
THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
NO_TOOLS = Refusal(400, "gemma:2b does not support tools")
ONLY_RESPONSES = Refusal(
    400,
    "Function tools with reasoning_effort are not supported for this model in "
    "/v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to "
    "'none'.",
)


class Ear:
    def __init__(self):
        self.heard = ""

    def add(self, text):
        self.heard += text

    def flush(self):
        pass


async def aloud(robot, text=SKY):
    turn = robot.begin(text, ear := Ear())
    turn.commit()
    await turn.written()
    turn.finish()
    return ear.heard


def call(arguments, index=0, name="get_date_time"):
    function = {"name": name, "arguments": arguments}
    return chunk(tool_calls=[{"index": index, "id": f"c{index}", "function": function}])


async def test_a_call_in_the_text_runs_once_even_if_the_model_echoes_it():
    with ScriptedLLM(in_turn(f"<tool_call>\n{TIMER}\n</tool_call>")) as llm:
        async with typed_robot(llm) as robot:
            turn = await robot.hear(SKY)
    assert [(c.name, c.arguments) for c in turn.calls] == [("set_timer", {"seconds": 240})]
    assert turn.reply == "Timer set for 4 minutes."
    assert llm.requests[-1]["messages"][-2]["content"] == ""


@pytest.mark.parametrize(
    ("text", "tools"),
    [(TIMER[:-1], {}), (TIMER, {"disabled": ["set_timer"]}), (TIMER, {"choice": "none"})],
)
async def test_a_call_in_the_text_that_cannot_run_is_said_to_have_failed(text, tools):
    with ScriptedLLM(in_turn(f"Starting it now.\n{text}")) as llm:
        async with typed_robot(llm, tools=tools) as robot:
            turn = await robot.hear(SKY)
    assert re.fullmatch(r"Starting it now\.\s+That failed\. [^{}]+", turn.reply)
    assert not turn.calls


async def test_a_call_in_the_text_waits_for_a_yes_like_any_other():
    with ScriptedLLM(in_turn(TIMER)) as llm:
        async with typed_robot(llm, tools={"confirm": ["set_timer"]}) as robot:
            assert (await robot.hear(SKY)).reply.startswith("Shall I run set timer")


async def test_a_lone_end_of_reasoning_is_learnt_and_remembered_for_that_model():
    with ScriptedLLM(in_turn(LONE_END)) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear(SKY)).reply == "Green."
            assert await aloud(robot) == "Green."
        async with typed_robot(llm) as restarted:
            assert await aloud(restarted) == "Green."
        async with typed_robot(llm, llm_settings={"model": "another"}) as robot:
            assert (await aloud(robot)).startswith("They want")


async def test_a_server_that_has_lost_the_habit_is_no_longer_waited_for():
    unending = Raw([chunk(content="Blue."), *[": keep-alive", 0.05] * 600])
    with ScriptedLLM(in_turn(LONE_END, *["Red."] * LOST_AFTER_REPLIES, unending)) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear(SKY)
            for _ in range(LOST_AFTER_REPLIES):
                assert await aloud(robot) == "Red."
            turn = robot.begin(SKY, ear := Ear())
            turn.commit()
            await until(lambda: ear.heard == "Blue.")
            turn.finish()


@pytest.mark.parametrize(
    "contents",
    [
        [[THINKING], [{"type": "text", "text": "It is blue."}]],
        [[THINKING], "It is blue."],
        ["It is", [{"type": "reference", "reference_ids": [1]}], " blue."],
    ],
)
async def test_of_a_list_of_parts_the_text_is_said(contents):
    with ScriptedLLM(in_turn(Raw([*(chunk(content=c) for c in contents), chunk("stop")]))) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear(SKY)).reply == "It is blue."


async def test_a_call_after_a_thinking_part_runs():
    first = Raw(
        [chunk(content=[THINKING]), call('{"pan": 30}', name="turn_pan_tilt"), chunk("stop")]
    )
    with ScriptedLLM(in_turn(first, "Done.")) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear(SKY)).head.pan == 30


def always_reasons(request):
    if request.get("reasoning_effort") == "none":
        return Refusal(400, "Unsupported value: 'reasoning_effort' does not support 'none'.")
    return ONLY_RESPONSES


def may_reason(request):
    return "Hi." if request.get("reasoning_effort") == "none" else ONLY_RESPONSES


FAILURES = {
    "no credit": (Refusal(429, "None left", "credit_balance_exhausted"), {}, "credit", "credit"),
    "limit": (Refusal(429, "No", "project_spend_limit_exceeded"), {}, "Please raise", "Raise it"),
    "no tools here": (always_reasons, {}, "choose another model", "only on /v1/responses"),
    "nothing here": (Refusal(404, "Only supported in v1/responses"), {}, "another", "another"),
    "reasoning": (may_reason, {"reasoning_effort": "low"}, "effort out", "Remove reasoning_effort"),
    "many": (Raw([*(call("{}", n) for n in range(33)), chunk("stop")]), {}, "fewer", "too many"),
    "long": (Raw([call('{"a": "'), *[call("a" * 900, name=None)] * 50]), {}, "shorter", "too long"),
}


@pytest.mark.parametrize("name", FAILURES)
async def test_a_failure_gets_its_cause_and_cure_aloud_and_from_the_doctor(name):
    reply, extra, said, advice = FAILURES[name]
    with ScriptedLLM(reply if callable(reply) else in_turn(reply)) as llm:
        async with typed_robot(llm, llm_settings={"extra": extra}) as robot:
            assert (await robot.hear(SKY)).reply.count(said) == 1
        settings = Settings.model_validate({"llm": {"base_url": llm.base_url, "extra": extra}})
        assert advice in str(await in_thread(calls_a_tool, settings))


async def test_a_model_behind_a_proxy_is_told_not_to_reason_once_it_asks():
    with ScriptedLLM(may_reason) as llm:
        async with typed_robot(llm) as robot:
            assert [(await robot.hear(SKY)).reply for _ in range(2)] == ["Hi.", "Hi."]
    assert len(llm.requests) == 3


async def test_tools_work_again_as_soon_as_the_server_takes_them():
    with ScriptedLLM(lambda request: NO_TOOLS if "tools" in request else "Hi.") as llm:
        async with typed_robot(llm) as robot:
            assert "can't use tools" in (await robot.hear(SKY)).reply
            assert (await robot.hear(SKY)).reply == "Hi."
            llm.script = in_turn([("turn_pan_tilt", {"pan": 30})], "Done.")
            assert (await robot.hear(SKY)).head.pan == 30
    assert "tools" in llm.requests[-1]


@pytest.mark.parametrize("words", ["Done. ", "on and "])
async def test_a_model_that_loops_after_a_call_is_cut_off(words):
    unending = Raw([*[chunk(content=words * 50)] * 100, *[": keep-alive", 0.05] * 600])
    with ScriptedLLM(in_turn([("turn_pan_tilt", {"pan": 30})], unending)) as llm:
        async with typed_robot(llm, llm_settings={"deadline_s": 20}) as robot:
            turn = robot.begin(SKY, Ear())
            turn.commit()
            await turn.written()
    assert len(llm.requests) == 2
    assert "too long" not in turn.reply.text
    assert len(turn.reply.text) <= 6000


def test_the_default_model_is_one_that_the_sdk_lists_and_is_not_closing():
    with open(chat_model.__file__) as source:  # noqa: PTH123
        closing = source.read().partition("Deprecated values")[2]
    assert DEFAULT_MODEL in get_args(chat_model.ChatModel)
    assert json.dumps(DEFAULT_MODEL) not in closing
