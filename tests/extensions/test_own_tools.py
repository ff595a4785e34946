"""Users' own tools, in the whole robot."""

import shutil
import sys
from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from robot.mind.actions import MAX_RESULT_CHARS
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

LAMP = Path(__file__).parents[2] / "examples" / "lamp.py"
UNRULY = """\
import asyncio, sys, threading
from robot import tool

release = threading.Event()

@tool
def hang() -> None:
    release.wait()

@tool
async def hang_politely() -> None:
    await asyncio.Event().wait()

@tool
def leave() -> None:
    sys.exit("no sensor")

@tool
async def leave_politely() -> None:
    sys.exit("no sensor")

@tool
def find_nothing() -> str:
    return next(iter([]))

@tool
async def lose_its_task() -> None:
    (task := asyncio.create_task(asyncio.sleep(1))).cancel()
    await task

@tool
def call_the_kettle() -> None:
    raise TimeoutError("the kettle is silent")

@tool
def flood() -> str:
    return "x" * 1_000_000

@tool
def turn_pan_tilt() -> str:
    return "mine"
"""


@pytest.fixture
def unruly(tool_folder):
    (tool_folder / "unruly.py").write_text(UNRULY)
    yield {"folders": [tool_folder]}
    sys.modules["own_tool_unruly"].release.set()


@pytest.fixture
def pin(tool_folder, monkeypatch):
    shutil.copy(LAMP, tool_folder)
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    yield Device.pin_factory.pin(17)
    sys.modules["own_tool_lamp"].lamp().close()
    Device.pin_factory.reset()


@pytest.mark.parametrize(
    ("language", "on", "off"),
    [
        ("en", "Jarvis, turn on the lamp, please.", "switch the lamp off"),
        ("ja", "ランプをつけてください", "ランプ を 消し て"),
        ("ja", "ランプをオンにして", "ランプオフ"),
    ],
)
async def test_the_example_switches_its_pin_with_no_model(tool_folder, pin, language, on, off):
    async with typed_robot(language=language, tools={"folders": [tool_folder]}) as robot:
        for text, state in ((on, 1), (off, 0)):
            assert (await robot.hear(text)).route == "command"
            assert (pin.function, pin.state) == ("output", state)


async def test_the_model_switches_it_and_a_negation_does_not(tool_folder, pin):
    with ScriptedLLM(in_turn("I won't.", [("switch_lamp", {"on": True})], "There.")) as llm:
        async with typed_robot(llm, tools={"folders": [tool_folder]}) as robot:
            await robot.hear("don't turn on the lamp")
            assert pin.function == "input"
            await robot.hear("it is dark in here")
    assert pin.state == 1


async def results(tools, *names):
    with ScriptedLLM(in_turn([(name, {}) for name in names], "Oh dear.")) as llm:
        async with typed_robot(llm, tools=tools) as robot:
            turn = await robot.hear("surprise me")
    assert turn.reply == "Oh dear."
    return [call.result for call in turn.calls]


async def test_a_slow_tool_is_timed_out_and_the_turn_goes_on(unruly):
    slow = await results(unruly | {"timeout_s": 0.05}, "hang", "hang_politely")
    assert slow == [{"error": "The tool timed out."}] * 2


async def test_a_tool_that_exits_does_not_end_the_robot(unruly):
    left = await results(unruly, "leave", "leave_politely")
    assert left == [{"error": "SystemExit: no sensor"}] * 2


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("find_nothing", "StopIteration"),
        ("lose_its_task", "CancelledError"),
        ("call_the_kettle", "the kettle is silent"),
    ],
)
async def test_a_tools_own_error_is_not_taken_for_the_time_limit_or_an_interruption(
    unruly, name, error
):
    [result] = await results(unruly, name)
    assert error in result["error"]


async def test_a_huge_result_is_cut_with_a_notice(unruly):
    [result] = await results(unruly, "flood")
    assert len(result["result"]) == MAX_RESULT_CHARS
    assert "of 1000002 characters" in result["notice"]


async def test_a_name_that_is_taken_stays_with_the_built_in_tool(unruly, caplog):
    async with typed_robot(tools=unruly) as robot:
        assert (await robot.hear("look left")).head.pan == 90
    assert "Skipped turn_pan_tilt of" in caplog.text
