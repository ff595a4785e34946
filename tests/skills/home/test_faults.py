"""A home that is down, slow or wrongly set up."""

import asyncio
import socket

import pytest

from robot.admin.doctor.attempt import attempt
from robot.core.settings import Settings
from robot.kit.skill import installed
from robot.skills.home.house import House
from tests.support.robot import typed_robot
from tests.support.waiting import until


@pytest.fixture
def closed_port(monkeypatch):
    monkeypatch.setenv("HOME_TOKEN", "any-token-at-all")
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


async def doctor(**tables):
    checks = installed()["home"].checks(Settings(**tables))
    return {name: await attempt(check) for name, check in checks.items()}


async def test_with_no_url_there_is_no_tool_and_no_check():
    async with typed_robot() as robot:
        assert "control_home" not in robot.toolbox.offered(robot.services)
    assert await doctor() == {}


async def test_a_home_that_is_down_gets_one_sentence(closed_port):
    async with typed_robot(home={"url": closed_port}) as robot:
        for sentence in ("turn on the kettle", "lights off", "is the desk lamp on"):
            assert (await robot.hear(sentence)).reply == "I can't reach Home Assistant."


async def test_a_slow_home_holds_up_no_other_request_and_is_not_obeyed_late(stand_in):
    async with stand_in.robot() as robot:
        stand_in.hanging = True
        slow = asyncio.create_task(robot.hear("turn on the desk lamp"))
        other = robot.desk_dialogue()
        assert (await robot.mind.answer(other, other.typed("look left"))).skill == "head"
        assert not slow.done()
        assert (await slow).reply == "I can't reach Home Assistant."
        stand_in.hanging = False
        await robot.hear("is the desk lamp on")
    assert stand_in.calls == []


async def test_nothing_is_sent_before_the_commit_and_then_no_words(stand_in):
    async with stand_in.robot() as robot:
        stand_in.requests.clear()
        await robot.mind.understand(robot.dialogue, robot.dialogue.typed("turn on the desk lamp"))
        turn = robot.begin("turn on the desk lamp")
        await robot.mind.understand(robot.dialogue, robot.dialogue.typed("is the desk lamp on"))
        assert stand_in.requests == []
        turn.commit()
        await turn.written()
    assert stand_in.calls == [("services/light/turn_on", {"entity_id": ["light.desk"]})]
    assert "lamp" not in str(stand_in.requests)


@pytest.mark.parametrize(
    ("failing", "reply", "calls"),
    [
        ({"services": 504}, "Home Assistant didn't answer, so I don't know if that worked.", 1),
        ({"services": 500}, "Home Assistant couldn't do that.", 1),
        ({"states": 200}, "I can't make sense of Home Assistant's answer.", 0),
    ],
)
async def test_a_failed_call_is_admitted_and_not_repeated(stand_in, failing, reply, calls):
    async with stand_in.robot() as robot:
        stand_in.failing = failing
        assert (await robot.hear("turn on the desk lamp")).reply == reply
    assert len(stand_in.calls) == calls


async def test_a_refused_token_is_not_sent_again(stand_in, monkeypatch, caplog):
    monkeypatch.setenv("HOME_TOKEN", "not-the-token")
    async with stand_in.robot(wait=False) as robot:
        await until(lambda: "refuses the token" in caplog.text)
        await robot.hear("turn on the desk lamp")
    assert len(stand_in.requests) == 1


async def test_a_device_that_is_no_longer_exposed_is_left_alone_at_once(stand_in):
    async with stand_in.robot() as robot:
        stand_in.answers["intent/handle"]["data"]["success"] = []
        assert "no devices exposed" in (await robot.hear("turn on the desk lamp")).reply
        assert (robot.services[House].known, stand_in.calls) == ([], [])


async def test_the_doctor_tells_the_causes_apart(stand_in, closed_port, monkeypatch):
    async def found(url=f"{stand_in.url}/lovelace/0"):
        finding = (await doctor(home={"url": url}))["home"]
        return f"{finding.status}: {finding.message}"

    assert (await found(closed_port)).startswith("fail: Home Assistant cannot be reached")
    monkeypatch.setenv("HOME_TOKEN", "not-the-token")
    assert (await found()).startswith("fail: Home Assistant refuses the token")
    monkeypatch.setenv("HOME_TOKEN", stand_in.token)
    assert await found() == "ok: Home Assistant exposes 20 devices. Unlocking is off."
    stand_in.answers["intent/handle"]["data"]["success"] = []
    assert (await found()).startswith("warn: Home Assistant answers, but nothing is exposed")


@pytest.mark.parametrize(
    ("path", "flagged"), [("mcp", True), ("mcp/", True), ("mcp/assist", False)]
)
async def test_the_doctor_flags_the_administrators_mcp_address(closed_port, path, flagged):
    found = await doctor(mcp={"servers": {"home": {"url": f"{closed_port}/api/{path}"}}})
    assert ("/api/mcp/assist" in str(found)) is flagged
