import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot import Memory
from robot.slack.messages import as_plain_text, as_slack_text
from robot.slack.threads import MAX_THREADS
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn, said
from tests.support.slack import MIKA, ROBOT, SAM, STRANGER

DIRECT = {"type": "message", "channel_type": "im", "channel": "D0MIKA"}


@pytest.fixture
def echo():
    with ScriptedLLM(said) as llm:
        yield llm


def offered(request):
    return {tool["function"]["name"] for tool in request["tools"]}


async def test_a_mention_and_a_direct_message_are_answered_in_their_threads(slack, in_slack, echo):
    async with in_slack(echo):
        for event in (slack.event(f"<@{ROBOT}>, plums"), slack.event("plums", **DIRECT)):
            await slack.send(event)
            post = await slack.posts.get()
            assert post["text"] == "plums"
            assert (post["channel"], post["thread_ts"]) == (event["channel"], event["ts"])
        assert (await slack.ask("figs", thread_ts="17.1"))["thread_ts"] == "17.1"
        assert (await slack.ask(""))["text"] == "Yes? What can I do for you?"


async def test_each_asker_gets_their_own_time_with_no_model(slack, in_slack, caplog):
    async with in_slack(clock=VirtualClock(), timezone="Europe/London"):
        assert "9 PM" in (await slack.ask("what time is it", MIKA, thread_ts="1"))["text"]
        assert "5 AM" in (await slack.ask("what time is it", SAM, thread_ts="1"))["text"]
        slack.refuse("users.info", "missing_scope")
        assert "1 PM" in (await slack.ask("what time is it", SAM))["text"]
    assert "users:read" in caplog.text


async def test_it_promises_only_what_is_open_to_slack(slack, in_slack):
    async with in_slack():
        reply = (await slack.ask("what can you do"))["text"]
    assert "What time is it" in reply
    assert "Look left" not in reply and "Remember" not in reply


@pytest.mark.parametrize(
    "fields",
    [
        {"user": STRANGER},
        {"user": STRANGER, **DIRECT},
        {"bot_id": "B0OTHER"},
        {"subtype": "message_changed", **DIRECT},
        {"type": "message", "channel_type": "channel"},
    ],
)
async def test_only_a_listed_person_who_addresses_it_is_served(slack, in_slack, echo, fields):
    async with in_slack(echo):
        await slack.send(slack.event("plums", **fields))
        assert (await slack.ask("figs"))["text"] == "figs"
    assert list(map(said, echo.requests)) == ["figs"]


async def test_a_retried_event_is_answered_once_even_after_a_reconnection(slack, in_slack, echo):
    async with in_slack(echo):
        event = slack.event("plums", thread_ts="1", **DIRECT)
        await slack.send(event)
        await slack.send(event | {"type": "app_mention"})
        await slack.ask_to_reconnect()
        await slack.send(event, retry_attempt=1)
        await slack.send(slack.event("figs", thread_ts="1", **DIRECT))
        assert [(await slack.posts.get())["text"] for _ in range(2)] == ["plums", "figs"]


async def test_each_thread_has_its_own_history_and_the_desk_has_none_of_it(slack, in_slack, echo):
    async with in_slack(echo) as robot:
        await robot.hear("kiwis")
        await slack.ask("plums", thread_ts="1")
        await slack.ask("figs", thread_ts="2")
        await slack.ask("more", thread_ts="1")
        await robot.hear("more plums or figs")
        assert [exchange.heard for exchange in robot.store.recent(9)] == [
            "kiwis",
            "more plums or figs",
        ]
    in_thread = json.dumps(echo.requests[3]["messages"])
    assert "plums" in in_thread and "figs" not in in_thread and "kiwis" not in in_thread


async def test_the_longest_unused_thread_is_forgotten(slack, in_slack, echo):
    async with in_slack(echo):
        await slack.ask("plums", thread_ts="old")
        await slack.ask("figs", thread_ts="recent")
        for _ in range(MAX_THREADS - 1):
            await slack.ask("")
        await slack.ask("more", thread_ts="recent")
        await slack.ask("more", thread_ts="old")
    assert [len(request["messages"]) for request in echo.requests[2:]] == [4, 2]


async def test_the_household_is_closed_even_to_a_model_that_calls_for_it(slack, in_slack):
    calls = [("turn_pan_tilt", {"pan": 40}), ("list_facts", {}), ("take_picture", {})]
    with ScriptedLLM(in_turn(calls, "I can't.")) as llm:
        async with in_slack(llm, camera={"enabled": True}) as robot:
            robot.services[Memory].remember("the spare key is under the gnome")
            assert "can't do that here" in (await slack.ask("look left"))["text"]
            await slack.ask("any thoughts on the spare key?")
            assert robot.body.head.pose.pan == 0
    assert offered(llm.requests[0]) == {"get_date_time", "control", "calculate", "get_weather"}
    sent = json.dumps(llm.requests[-1])
    assert sent.count("There is no tool named") == 3
    assert "gnome" not in sent and "image_url" not in sent


@pytest.mark.parametrize(
    ("part", "tool"),
    [
        ("head", "turn_pan_tilt"),
        ("memory", "recall_past_chats"),
        ("camera", "take_picture"),
        ("lists", "change_list"),
    ],
)
async def test_the_settings_open_one_part_at_a_time(slack, in_slack, echo, part, tool):
    async with in_slack(echo, allow=[part], camera={"enabled": True}):
        await slack.ask("plums")
    guarded = {"turn_pan_tilt", "recall_past_chats", "take_picture", "set_timer", "set_volume"}
    assert offered(echo.requests[0]) & {*guarded, "change_list"} == {tool}


async def test_only_the_person_who_asked_can_say_yes(slack, in_slack):
    async with in_slack(allow=["head"], tools={"confirm": ["turn_pan_tilt"]}) as robot:
        for confirmer, pan in ((SAM, 0), (MIKA, 90)):
            assert "Shall I" in (await slack.ask("look left", MIKA, thread_ts="1"))["text"]
            await slack.ask("yes", confirmer, thread_ts="1")
            assert robot.body.head.pose.pan == pan


async def test_a_reply_cannot_ping_anyone(slack, in_slack):
    with ScriptedLLM(in_turn(f"<!channel> @here <@{SAM}> R&D")) as llm:
        async with in_slack(llm):
            post = await slack.ask("plums")
    assert post["text"] == f"&lt;!channel&gt; @here &lt;@{SAM}&gt; R&amp;D"
    assert (post["link_names"], post["parse"], post["unfurl_links"]) == (False, "none", False)


def test_slacks_markup_is_read_as_it_was_typed():
    text = f"<@{ROBOT}>: is <http://acme.com|acme.com> &lt; AT&amp;T in <#C01|sales>?"
    assert as_plain_text(text, ROBOT) == "is acme.com < AT&T in sales?"


@given(st.text("<>&;|@!ampltg "))
def test_any_reply_is_shown_as_written(text):
    sent = as_slack_text(f"a{text}z")
    assert "<" not in sent and as_plain_text(sent, ROBOT) == f"a{text}z"
