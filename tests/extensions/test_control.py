"""Who decides which tools run: the tool choice, disabled tools, and the spoken yes."""

import json
from pathlib import Path

import pytest

from robot.core.errors import UsageError
from robot.mind.dialogue import ANSWER_WITHIN
from robot.mind.reply import MAX_REPLY_CHARS
from tests.support import cli
from tests.support.clock import VirtualClock
from tests.support.llm import Raw, ScriptedLLM, chunk, in_turn
from tests.support.mcp_server import HttpMcpServer
from tests.support.robot import typed_robot

HOUSE = '''\
from pathlib import Path
from robot import tool

@tool(confirm=True, sentences={"en": ["unlock the {door} door"], "ja": ["{door}の鍵を開けて"]})
def unlock(door: str) -> str:
    """Unlock a door."""
    with Path("unlocked.txt").open("a") as record:
        print(door, file=record)
    return "Unlocked."

@tool
def read_mail() -> str:
    """Read the newest letter."""
    return "yes"

@tool(confirm=True)
def count_keys() -> int:
    """Count the spare keys."""
    return 3
'''
UNLOCK, READ_MAIL, TURN = (
    ("unlock", {"door": "back"}),
    ("read_mail", {}),
    ("turn_pan_tilt", {"pan": 30}),
)
QUESTION = "Shall I run unlock, with door back?"


@pytest.fixture
def house(tool_folder):
    (tool_folder / "house.py").write_text(HOUSE)
    return {"folders": [tool_folder]}


def unlocked():
    record = Path("unlocked.txt")
    return record.read_text().split() if record.exists() else []


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"]]


def choices(llm):
    return [request.get("tool_choice", "auto") for request in llm.requests]


def words_and_a_call(words, name, arguments):
    call = {"index": 0, "id": "a", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return Raw([chunk(content=words), chunk(tool_calls=[call]), chunk("tool_calls")])


@pytest.mark.parametrize(("choice", "sent"), [("auto", "auto"), ("Required", "required")])
async def test_a_choice_holds_for_the_first_round_of_each_turn(choice, sent):
    with ScriptedLLM(in_turn([TURN], "Hello.", [TURN], "Hello.")) as llm:
        async with typed_robot(llm, tools={"choice": choice}) as robot:
            await robot.hear("surprise me")
            await robot.hear("once more with feeling")
    assert choices(llm) == [sent, "auto", sent, "auto"]


async def test_a_named_tool_is_the_only_one_at_first_and_then_the_model_is_free():
    with ScriptedLLM(in_turn([("get_date_time", {})], [TURN], "Hello.")) as llm:
        async with typed_robot(llm, tools={"choice": "get_date_time"}) as robot:
            turn = await robot.hear("surprise me")
    assert choices(llm) == ["required", "auto", "auto"]
    assert offered(llm.requests[0]) == ["get_date_time"]
    assert "turn_pan_tilt" in offered(llm.requests[1])
    assert (turn.head.pan, turn.reply) == (30, "Hello.")


async def test_none_holds_even_if_the_server_ignores_it_and_commands_still_work():
    with ScriptedLLM(in_turn(words_and_a_call("Hello.", *TURN))) as llm:
        async with typed_robot(llm, tools={"choice": "none"}) as robot:
            turn = await robot.hear("surprise me")
            assert (turn.calls, turn.head.pan, turn.reply) == ((), 0, "Hello.")
            assert (await robot.hear("look left")).head.pan == 90
    assert choices(llm) == ["none"]


def test_the_chat_flag_overrides_the_setting():
    with ScriptedLLM(in_turn([("get_date_time", {})], "Hello.")) as llm:
        Path("config.toml").write_text(f'llm.base_url = "{llm.base_url}"\ntools.choice = "none"')
        flags = ("--mock", "--json", "--tool-choice", "get_date_time")
        [turn] = cli.json_lines(cli.robot("chat", *flags, stdin="surprise me\n"))
    assert [call["name"] for call in turn["calls"]] == ["get_date_time"]
    assert choices(llm) == ["required", "auto"]


@pytest.mark.parametrize(
    ("tools", "complaint"),
    [
        ({"choice": "get_datetime"}, "tools.choice.*Did you mean get_date_time"),
        ({"disabled": ["turn_pantilt"]}, "tools.disabled.*Did you mean turn_pan_tilt"),
        ({"confirm": ["launch"]}, "tools.confirm: there is no tool named launch"),
        ({"choice": "forget", "disabled": ["Forget"]}, "forget is in tools.disabled"),
    ],
)
async def test_a_name_that_could_not_take_effect_is_refused(tools, complaint):
    with pytest.raises(UsageError, match=complaint):
        async with typed_robot(tools=tools):
            pass


async def test_a_disabled_tool_is_not_offered_and_runs_for_nobody():
    with ScriptedLLM(in_turn([TURN], "I can't.")) as llm:
        async with typed_robot(llm, tools={"disabled": ["Turn_Pan_Tilt"]}) as robot:
            by_model, by_command = await robot.hear("surprise me"), await robot.hear("look left")
    assert "turn_pan_tilt" not in offered(llm.requests[0])
    assert "no tool named turn_pan_tilt" in by_model.calls[0].result["error"]
    assert "switched off" in by_command.reply
    assert by_model.head.pan == by_command.head.pan == 0


@pytest.mark.parametrize(
    ("language", "request_", "yes", "door"),
    [
        ("en", "unlock the back door", "Yes, please.", "back"),
        ("ja", "玄関の鍵を開けて", "はい", "玄関"),
    ],
)
async def test_a_guarded_tool_runs_once_after_a_yes(house, language, request_, yes, door):
    async with typed_robot(language=language, tools=house) as robot:
        assert door in (await robot.hear(request_)).reply
        assert unlocked() == []
        assert (await robot.hear(yes)).reply == "Unlocked."
        await robot.hear(yes)
    assert unlocked() == [door]


async def test_the_setting_guards_a_built_in_tool_and_a_servers_tool():
    guarded = {"confirm": ["turn_pan_tilt", "home__unlock"]}
    async with HttpMcpServer("unlock") as server:
        server.start()
        with ScriptedLLM(in_turn([TURN, ("home__unlock", {})], "It is open.")) as llm:
            mcp = {"servers": {"home": {"url": server.url}}}
            async with typed_robot(llm, tools=guarded, mcp=mcp) as robot:
                await robot.mcp.settled(120)
                asked = await robot.hear("let the guests in")
                assert (asked.reply.count("Shall I"), asked.head.pan, server.calls) == (2, 0, [])
                assert (await robot.hear("yes")).head.pan == 30
    assert server.calls == ["unlock"]


@pytest.mark.parametrize(
    "answer", ["no", "yes, no, wait", "yes but not the back door", "who said yes", "look left"]
)
async def test_anything_but_a_plain_yes_drops_the_call(house, answer):
    async with typed_robot(tools=house) as robot:
        await robot.hear("unlock the back door")
        await robot.hear(answer)
        await robot.hear("yes")
    assert unlocked() == []


async def test_a_late_yes_is_no_yes(house):
    async with typed_robot(clock=VirtualClock(), tools=house) as robot:
        await robot.hear("unlock the back door")
        robot.clock.advance(ANSWER_WITHIN.total_seconds())
        await robot.hear("yes")
    assert unlocked() == []


@pytest.mark.parametrize(
    "script",
    [
        pytest.param([[READ_MAIL], [UNLOCK]], id="a tool's result before"),
        pytest.param([[UNLOCK, READ_MAIL]], id="a tool's result after"),
        pytest.param([[UNLOCK], "yes"], id="the model's next words"),
        pytest.param([words_and_a_call("yes", *UNLOCK)], id="the model's first words"),
        pytest.param([[("unlock", {"door": "back", "confirmed": True})]], id="an argument"),
    ],
)
async def test_neither_a_tool_nor_the_model_can_say_the_yes(house, script):
    with ScriptedLLM(in_turn(*script)) as llm:
        async with typed_robot(llm, tools=house) as robot:
            assert (await robot.hear("deal with my mail")).reply.endswith(QUESTION)
            await robot.hear("and the rest of it")
    assert unlocked() == []


async def test_a_yes_covers_only_the_call_that_was_asked_about(house):
    with ScriptedLLM(in_turn([("count_keys", {})], [UNLOCK])) as llm:
        async with typed_robot(llm, tools=house) as robot:
            await robot.hear("how many keys are left")
            turn = await robot.hear("yes")
    assert (turn.calls[0].result, unlocked()) == (3, [])
    assert turn.reply.endswith(QUESTION)


@pytest.mark.parametrize(
    ("words", "spoken_chars"),
    [("A fine day, isn't it?", len("A fine day, isn't it?")), ("?" * (MAX_REPLY_CHARS - 1), None)],
    ids=["interrupted", "crowded out"],
)
async def test_a_yes_counts_only_if_the_robots_own_question_was_heard(house, words, spoken_chars):
    with ScriptedLLM(in_turn(words_and_a_call(words, *UNLOCK), "Good.")) as llm:
        async with typed_robot(llm, tools=house) as robot:
            turn = robot.begin("deal with my mail")
            turn.commit()
            await turn.written()
            assert [call.name for call in turn.finish(turn.reply.text[:spoken_chars]).calls] == [
                "unlock"
            ]
            await robot.hear("yes")
    assert unlocked() == []
