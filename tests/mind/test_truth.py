"""Whatever the model says or leaves out, the person hears what was really done."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.clock import VirtualClock
from tests.support.llm import Raw, ScriptedLLM, chunk, in_turn
from tests.support.robot import typed_robot

SKY = "why is the sky blue"
TOO_LONG = ("remember", {"fact": "word " * 300})
DOOR = '''\
from robot import tool

@tool(sentences={"en": ["let them in"]})
def unlock_door() -> str:
    """Unlock the door."""
    return "Unlocked."
'''


def promising(text, name, arguments):
    call = {"index": 0, "id": "1", "function": {"name": name, "arguments": arguments}}
    return Raw([chunk(content=text), chunk(tool_calls=[call]), chunk("tool_calls")])


@pytest.mark.parametrize("afterwards", ["It is stored.", 500])
async def test_a_promise_that_could_not_be_kept_is_taken_back(afterwards):
    with ScriptedLLM(in_turn(promising("I'll remember that.", *TOO_LONG), afterwards)) as llm:
        async with typed_robot(llm) as robot:
            reply = (await robot.hear(SKY)).reply
    assert reply.startswith("I'll remember that.")
    assert "That was not done. That's too long to remember." in reply


async def test_a_failure_that_the_model_made_good_is_not_told():
    script = in_turn([TOO_LONG], [("remember", {"fact": "the sky is blue"})], "Noted.")
    with ScriptedLLM(script) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear(SKY)).reply == "Noted."


async def test_a_change_that_outlasts_the_time_limit_is_waited_for():
    async with typed_robot(tools={"timeout_s": 1e-6}, llm_settings={"deadline_s": 1e-6}) as robot:
        assert "5 minute" in (await robot.hear("set a timer for five minutes")).reply
        with closing(sqlite3.connect(robot.settings.data_folder / "timers.db")) as file:
            assert file.execute("SELECT length_s FROM entries").fetchall() == [(300,)]


@pytest.mark.parametrize("setting", ["confirm", "disabled"])
async def test_a_misspelt_guard_makes_the_owners_tools_ask(tmp_path, setting):
    (tmp_path / "door.py").write_text(DOOR)
    async with typed_robot(tools={"folders": [tmp_path], setting: ["open_sesame"]}) as robot:
        assert (await robot.hear("look left")).reply == "Looking left."
        assert (await robot.hear("let them in")).reply == "Shall I run unlock door?"
        assert (await robot.hear("yes")).reply == "Unlocked."


@pytest.mark.parametrize(("quiet_s", "known"), [(9 * 60, True), (10 * 60, False)])
async def test_a_given_name_lapses_after_ten_quiet_minutes(quiet_s, known):
    clock = VirtualClock()
    async with typed_robot(clock=clock) as robot:
        await robot.hear("my name is Mika")
        for _ in range(3):
            clock.advance(8 * 60)
            await robot.hear("what time is it")
    clock.advance(quiet_s)
    async with typed_robot(clock=clock) as restarted:
        for each in (robot.dialogue, restarted.dialogue):
            await restarted.dialogue.catch_up()
            assert each.speaker_at(clock.now()) == ("Mika" if known else "")
