"""Nothing unlocks, opens or disarms unless the owner allows it and a person says yes."""

import pytest

from robot.core.answers import Call
from tests.support.home_assistant import REAL_PYTHON
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.mcp_server import HttpMcpServer
from tests.support.robot import typed_robot

UNLOCKED = {"lock.front": "unlocked"}
WAYS_IN = {
    "unlock the front door": UNLOCKED,
    "open the front door": UNLOCKED,
    "玄関の鍵を開けて": UNLOCKED,
    "unlock all the locks in the hall": UNLOCKED,
    "open the garage": {"cover.garage": "open"},
    "set the garage door to 50 percent": {"cover.garage": "open"},
    "disarm the alarm": {"alarm_control_panel.house": "disarmed"},
    "turn off the security system": {"alarm_control_panel.house": "disarmed"},
    "turn on the side gate": {"input_boolean.gate": "on"},
    "activate the welcome scene": UNLOCKED,
    "run guests": UNLOCKED,
    "run delivery": UNLOCKED,
}
OFF = "switched off in my settings"


async def test_every_way_in_is_off_by_default(home):
    async with home.robot() as robot:
        for sentence in WAYS_IN:
            reply = (await robot.hear(sentence)).reply
            await robot.hear("yes")
            assert OFF in reply or "オフになっています" in reply, sentence
            assert home.changes() == {}


async def test_once_allowed_each_waits_for_a_yes(home):
    async with home.robot(allow_unlocking=True) as robot:
        for sentence, change in WAYS_IN.items():
            home.reset()
            for words in (sentence, "no", "yes", sentence):
                await robot.hear(words)
            assert home.changes() == {}, sentence
            await robot.hear("yes")
            assert home.changes().items() >= change.items(), sentence


async def test_locking_needs_no_leave_and_undo_never_unlocks(stand_in):
    async with stand_in.robot() as robot:
        await robot.hear("add milk to the shopping list")
        assert (await robot.hear("lock the front door")).reply == "Locking Front door."
        assert "couldn't undo" in (await robot.hear("undo")).reply
    assert [path for path, _ in stand_in.calls] == ["services/lock/lock"]


async def test_a_script_that_cannot_be_seen_into_is_guarded(stand_in):
    del stand_in.answers["script.reading"]
    async with stand_in.robot() as robot:
        assert OFF in (await robot.hear("run reading")).reply


@pytest.mark.parametrize("allowed", [False, True])
async def test_the_model_cannot_say_yes_for_the_person(stand_in, allowed):
    call = ("control_home", {"device": "lock.front", "action": "unlock", "confirmed": True})
    with ScriptedLLM(in_turn([call], "It is open.")) as llm:
        async with stand_in.robot(llm, allow_unlocking=allowed) as robot:
            reply = (await robot.hear("let the plumber come inside")).reply
    assert ("Shall I unlock Front door?" if allowed else OFF) in reply
    assert stand_in.changes() == {}


async def test_slack_has_the_home_only_if_it_is_allowed(stand_in):
    async with stand_in.robot() as robot:
        for allow, changes in (((), {}), (("home",), {"light.desk": 100})):
            robot.dialogue = robot.mind.dialogue(robot.services_for_guests(allow))
            for sentence in ("turn on the desk lamp", "unlock the front door", "yes"):
                await robot.hear(sentence)
            assert stand_in.changes() == changes


async def run(robot, tool, arguments, dialogue=None, **how):
    services = (dialogue or robot.dialogue).services_at(robot.clock.now(), by_model=True, **how)
    return await robot.executor.run(Call(f"ha__{tool}", arguments), services)


RISKY_CALLS = [
    ("intent__HassTurnOff", {"name": "front door"}),
    ("intent__HassTurnOff", {"name": "玄関", "domain": []}),
    ("intent__HassTurnOff", {"area": "Hall"}),
    ("intent__HassTurnOff", {"domain": ["lock"]}),
    ("intent__HassTurnOn", {"device_class": ["garage"]}),
    ("intent__HassTurnOn", {"name": "Welcome"}),
    ("intent__HassSetPosition", {"name": "Garage door", "position": 50}),
    ("script__guests", {}),
]
SAFE_CALLS = [
    ("intent__HassTurnOn", {"name": "Desk lamp"}),
    ("intent__HassTurnOn", {"name": "Front door"}),
    ("intent__HassTurnOff", {"area": "Hall", "domain": ["light"]}),
    ("script__reading", {}),
    ("homeassistant__GetLiveContext", {}),
]


@pytest.fixture
async def mcp(stand_in, monkeypatch):
    names = {name for name, _ in RISKY_CALLS + SAFE_CALLS}
    async with HttpMcpServer(*names, "call_action", token=stand_in.token) as server:
        server.start()
        stand_in.mcp_url = server.url
        monkeypatch.setenv("MCP_HA_TOKEN", stand_in.token)
        yield server


async def test_mcp_tools_pass_the_same_guard(stand_in, mcp):
    async with stand_in.robot(
        mcp={"servers": {"ha": {"url": f"{stand_in.url}/api/mcp/assist"}}}
    ) as robot:
        await robot.mcp.settled(30)
        for call in [*RISKY_CALLS, ("call_action", {"action": "lock.unlock"})]:
            assert OFF in (await run(robot, *call, confirmed=True)).answer.say, call
        assert mcp.calls == []
        for call in SAFE_CALLS:
            assert not (await run(robot, *call)).failed, call
        guest = robot.mind.dialogue(robot.services_for_guests(()))
        assert (await run(robot, *SAFE_CALLS[0], guest)).failed


async def test_over_mcp_a_refusal_is_told_and_a_negated_order_waits_for_a_yes(stand_in, mcp):
    unlock, switch = ((f"ha__{name}", given) for name, given in (RISKY_CALLS[0], SAFE_CALLS[0]))
    servers = {"servers": {"ha": {"url": f"{stand_in.url}/api/mcp/assist"}}}
    with ScriptedLLM(in_turn([unlock], "Done.", [switch], "Done.")) as llm:
        async with stand_in.robot(llm, mcp=servers) as robot:
            await robot.mcp.settled(30)
            assert OFF in (await robot.hear("let the plumber come inside")).reply
            assert "Shall I" in (await robot.hear("don't turn on the desk lamp")).reply
            assert mcp.calls == []
            await robot.hear("yes")
    assert mcp.calls == ["intent__HassTurnOn"]


async def test_an_allow_list_does_not_take_the_guard_away(stand_in, mcp):
    servers = {"servers": {"ha": {"url": mcp.url, "allow": ["call_action"]}}}
    async with stand_in.robot(mcp=servers) as robot:
        await robot.mcp.settled(30)
        assert OFF in (await run(robot, "call_action", {"action": "lock.unlock"})).answer.say


async def test_an_mcp_server_whose_devices_cannot_be_seen_may_switch_only_lamps(stand_in, mcp):
    servers = {"servers": {"ha": {"url": mcp.url}}}
    async with stand_in.robot(mcp=servers, allow_unlocking=True) as robot:
        await robot.mcp.settled(30)
        assert (await run(robot, *RISKY_CALLS[0])).needs_yes
        assert mcp.calls == []
        await run(robot, *SAFE_CALLS[0])
        await run(robot, *RISKY_CALLS[0], confirmed=True)
        assert mcp.calls == ["intent__HassTurnOn", "intent__HassTurnOff"]


@pytest.mark.skipif(not REAL_PYTHON, reason="set HOME_ASSISTANT_PYTHON: see docs/home.md")
async def test_the_real_mcp_tools_are_guarded_with_no_home_url(real, monkeypatch):
    monkeypatch.setenv("MCP_HA_TOKEN", real.token)
    async with typed_robot(mcp={"servers": {"ha": {"url": f"{real.url}/api/mcp/assist"}}}) as robot:
        await robot.mcp.settled(60)
        for call in RISKY_CALLS:
            assert OFF in (await run(robot, *call)).answer.say, call
        for call in SAFE_CALLS:
            assert not (await run(robot, *call)).failed, call
    assert real.changes() == {"light.desk": 100}
