"""What a script can do, and what it is told when it gets it wrong."""

import json

import pytest

from robot.conversation.announcements import MAX_CHARS, MAX_WAITING
from robot.core.events import Announced, HeadSettled
from robot.mind.utterance import MAX_REQUEST_CHARS
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.site import site


async def next_event(events, kind):
    while not isinstance(event := await events.get(), kind):
        pass
    return event


async def test_ask_answers_with_the_whole_turn(robot):
    turn = await robot.ask("look right")
    assert (turn["heard"], turn["route"]) == ("look right", "command")
    assert [call["name"] for call in turn["calls"]] == ["turn_pan_tilt"]
    assert (turn["reply"], turn["head"]) == ("Looking right.", {"pan": -90, "tilt": 0})
    assert turn["spoken"] == "Looking right."
    assert "committed" in turn["stages"]


async def test_ask_carries_on_one_conversation_with_the_model():
    with ScriptedLLM(in_turn("Lima.", "Ten million.")) as llm:
        async with site(llm) as robot:
            await robot.ask("What is the capital of Peru?")
            assert (await robot.ask("How many live there?"))["reply"] == "Ten million."
    assert {"role": "assistant", "content": "Lima."} in llm.requests[-1]["messages"]


async def test_a_muted_robot_still_answers_what_is_typed(robot):
    await robot.post("page/mute", {"on": True})
    assert (await robot.ask("look right"))["reply"] == "Looking right."
    assert robot.conversation.talk.muted


async def test_say_is_announced(robot):
    with robot.events.subscribe() as events:
        response = await robot.post("say", {"text": "洗濯が終わりました。"})
        assert (response.status_code, response.json()) == (202, {"queued": "洗濯が終わりました。"})
        assert await next_event(events, Announced) == Announced("洗濯が終わりました。")


async def test_say_is_refused_while_too_much_waits(robot):
    robot.conversation.press()
    robot.announcements.waiting.extend(["Earlier."] * 3 * MAX_WAITING)
    response = await robot.post("say", {"text": "One more."})
    assert response.status_code == 409
    assert "waiting already" in response.json()["error"]


async def test_look_reaches_the_servos(robot):
    with robot.events.subscribe() as events:
        assert (await robot.post("look", {"pan": 30})).json() == {"pan": 30, "tilt": 0}
        settled = await next_event(events, HeadSettled)
    assert settled.pulses_us == pytest.approx((1750, 1500), abs=5)
    moved = await robot.post("look", {"pan": -10, "tilt": 5, "relative": True})
    assert moved.json() == {"pan": 20, "tilt": 5}
    assert (await robot.post("look", {})).json() == {"pan": 20, "tilt": 5}


async def test_look_stops_at_the_limit_and_says_so():
    async with site(servos={"pan": {"max_deg": 40}}) as robot:
        pose = (await robot.post("look", {"pan": 1e300})).json()
    assert pose["pan"] == 40
    assert "limited" in pose


@pytest.mark.parametrize(
    "tables",
    [
        {"servos": {"backend": "none"}},
        {"tools": {"disabled": ["turn_pan_tilt"]}},
        {"tools": {"confirm": ["turn_pan_tilt"]}},
    ],
)
async def test_look_is_no_way_around_the_settings(tables):
    async with site(**tables) as robot:
        response = await robot.post("look", {"pan": 30})
        assert (response.status_code, robot.body.head.pose.pan) == (409, 0)
        assert response.json()["error"]


async def test_a_bad_body_is_named_and_does_nothing(robot):
    for route, body, cause in [
        ("say", b"", "Invalid JSON"),
        ("say", b"text=hello", "Invalid JSON"),
        ("say", '{"text": "こんにちは"}'.encode("shift_jis"), "UTF-8"),
        ("say", rb'{"text": "\ud800"}', "Invalid JSON"),
        ("say", b"[" * 50_000, "recursion limit"),
        ("say", b'["hello"]', "should be an object"),
        ("say", b"{}", "text: Field required"),
        ("say", b'{"text": " "}', "text: String should have at least 1"),
        ("say", json.dumps({"text": "a" * (MAX_CHARS + 1)}), f"at most {MAX_CHARS}"),
        ("ask", json.dumps({"text": "a" * (MAX_REQUEST_CHARS + 1)}), f"most {MAX_REQUEST_CHARS}"),
        ("look", b'{"pann": 30}', "pann: Extra"),
        ("look", b'{"pan": "left"}', "pan: Input should be a valid number"),
        ("look", b'{"pan": NaN}', "pan: Input should be a finite number"),
    ]:
        response = await robot.post(route, content=body)
        assert response.status_code == 400, body[:40]
        assert cause in response.json()["error"]
    assert (robot.body.head.pose.pan, list(robot.announcements.waiting)) == (0, [])


async def test_a_body_that_windows_saved_is_read(robot):
    response = await robot.post("look", content='{\r\n"pan": 30\r\n}\r\n'.encode("utf-8-sig"))
    assert response.json()["pan"] == 30


async def test_a_wrong_route_or_method_is_answered_in_json(robot):
    wrong = [await robot.post("dance", {}), await robot.get("api/say")]
    assert [(r.status_code, r.json()) for r in wrong] == [
        (404, {"error": "Not Found"}),
        (405, {"error": "Method Not Allowed"}),
    ]


async def test_a_question_is_refused_while_muted_and_has_no_answer_with_no_speaker(robot):
    question = {"text": "Shall I start the dryer?"}
    assert (await robot.post("question", question)).json() == {"answer": None, "yes": None}
    await robot.post("page/mute", {"on": True})
    refused = await robot.post("question", question)
    assert (refused.status_code, "muted" in refused.json()["error"]) == (409, True)
