"""What an open page is told."""

import asyncio
import json
import socket
from contextlib import closing

from websockets.asyncio.client import connect

from robot.core.answers import Called
from robot.core.events import Announced, Events, Part
from robot.core.secrets import secret
from robot.mind.utterance import Utterance
from robot.skills.memory.store import Store
from robot.web.feed import FRAME_S, HEARTBEAT_S
from robot.web.transcript import MAX_LINES
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.site import site


def kinds(view):
    return [line["kind"] for line in view["lines"]]


def texts(view):
    return [line["text"] for line in view["lines"] if "text" in line]


async def test_a_page_that_opens_late_sees_the_turn_and_the_pulses(robot):
    await robot.ask("look right")
    async with robot.watch() as page:
        view = await page.sees(lambda view: view["body"]["pose"] == {"pan": -90, "tilt": 0})
    assert kinds(view) == ["heard", "call", "reply", "stages"]
    assert texts(view) == ["look right", "Looking right."]
    assert abs(view["body"]["pulses_us"][1] - 1500) < 5


async def test_the_conversation_survives_a_restart():
    with ScriptedLLM(in_turn("Lima.")) as llm:
        async with site(llm) as robot:
            await robot.ask("What is the capital of Peru?")
    async with site() as robot, robot.watch() as page:
        view = await page.sees(lambda view: view["lines"])
    assert texts(view) == ["What is the capital of Peru?", "Lima."]


async def test_what_is_said_elsewhere_is_not_shown(robot):
    await robot.mind.answer(robot.mind.dialogue({}), Utterance("hello", "en"))
    await robot.ask("look right")
    async with robot.watch() as page:
        view = await page.sees(lambda view: "stages" in kinds(view))
    assert texts(view) == ["look right", "Looking right."]


async def test_the_level_follows_the_microphone_and_drops_when_muted(robot):
    async with robot.watch() as page:
        robot.events.microphone_dbfs = -20
        await page.sees(lambda view: view["level"] == 8)
        await robot.post("page/mute", {"on": True})
        view = await page.sees(lambda view: view["status"]["muted"])
    assert view["level"] == 0


async def test_an_idle_robot_sends_only_a_heartbeat():
    clock = VirtualClock()
    async with site(clock=clock, servos={"backend": "none"}) as robot, robot.socket() as feed:
        await feed.recv()
        await asyncio.sleep(5 * FRAME_S)
        clock.advance(HEARTBEAT_S)
        assert await asyncio.wait_for(feed.recv(), 30) == "{}"
        await asyncio.sleep(5 * FRAME_S)
        robot.events.microphone_dbfs = 0
        assert json.loads(await feed.recv()) == {"level": 12}


async def test_a_fault_is_shown_without_its_keys(robot, monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "xoxb-only-for-this-test")
    robot.events.fail(Part.SLACK, f"Slack refused {secret('SLACK_BOT_TOKEN')}.")
    async with robot.watch() as page:
        view = await page.sees(lambda view: view["faults"])
    assert view["faults"] == {"slack": "Slack refused [secret]."}


async def test_a_models_odd_arguments_still_make_json_that_a_browser_reads(robot):
    robot.events.publish(Called("turn_pan_tilt", {"pan": float("nan"), "x": "a\ud800"}, {}))
    async with robot.watch() as page:
        view = await page.sees(lambda view: view["lines"])
    assert view["lines"][0]["arguments"] == {"pan": None, "x": "a?"}


async def test_what_another_process_forgets_leaves_an_open_page(robot):
    await robot.ask("remember that the key is under the zinnia")
    async with robot.watch() as page:
        await page.sees(lambda view: "zinnia" in str(view))
        await robot.conversation.dialogue.written_down()
        with closing(Store(robot.settings, robot.clock, Events())) as other:
            other.forget("zinnia")
        await page.sees(lambda view: "zinnia" not in str(view))


async def test_a_request_to_forget_is_not_kept_on_the_page(robot):
    await robot.ask("remember that the key is under the zinnia")
    turn = await robot.ask("forget about the zinnia")
    if robot.conversation.dialogue.question(robot.clock.now()):
        turn = await robot.ask("yes")
    assert "zinnia" in turn["reply"]
    async with robot.watch() as page:
        view = await page.sees(lambda view: "I erased 1 fact" in str(texts(view)[-1:]))
    assert "zinnia" not in str(view)


async def test_a_browser_that_stops_reading_holds_up_nobody_and_gets_no_backlog(robot):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", robot.port))
    uri = f"ws://127.0.0.1:{robot.port}/api/page/feed"
    async with connect(uri, sock=narrow, max_size=None) as slow, robot.watch() as quick:
        slow.transport.pause_reading()
        rounds = 12  # 24 MB in all, which is past any socket's buffer
        for number in range(rounds):
            text = f"{number:<10000}."
            for _ in range(MAX_LINES):
                robot.events.publish(Announced(text))
            await quick.sees(lambda view, text=text: texts(view)[-MAX_LINES:] == [text] * MAX_LINES)
        assert (await robot.ask("look right"))["reply"] == "Looking right."

        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        slow.transport.resume_reading()
        lines = []
        while not any(line["kind"] == "stages" for line in lines):
            lines += json.loads(await slow.recv()).get("lines", [])
    assert len(lines) < rounds * MAX_LINES * 0.75


async def test_a_fault_is_translated_whole_or_not_at_all():
    async with site(language="ja") as robot, robot.watch() as page:
        robot.events.fail(Part.CAMERA, "Odd. Run `robot doctor`.")
        robot.events.fail(Part.HEAD, "Run `robot doctor`.")
        view = await page.sees(lambda view: "head" in view["faults"])
    assert view["faults"] == {
        "camera": "Odd. Run `robot doctor`.",
        "head": "`robot doctor` を実行してください。",
    }
