import logging

import pytest
from aiohttp import web

from robot.core.events import Part
from tests.support.slack import APP_TOKEN, BOT_TOKEN, refusal
from tests.support.waiting import until


async def answers(slack):
    return (await slack.ask(""))["text"].startswith("Yes?")


@pytest.mark.parametrize(
    ("name", "token", "cure"),
    [
        ("SLACK_BOT_TOKEN", "", "Put SLACK_BOT_TOKEN, the token that starts with xoxb-"),
        ("SLACK_APP_TOKEN", BOT_TOKEN, "Put SLACK_APP_TOKEN, the token that starts with xapp-"),
        ("SLACK_BOT_TOKEN", f"{BOT_TOKEN}-old", "A token was refused (invalid_auth)"),
        ("SLACK_APP_TOKEN", f"{APP_TOKEN}-old", "A token was refused (invalid_auth)"),
    ],
)
async def test_a_wrong_token_is_named_and_the_desk_goes_on(
    in_slack, name, token, cure, monkeypatch, caplog
):
    monkeypatch.setenv(name, token)
    async with in_slack() as robot:
        await until(lambda: Part.SLACK in robot.events.faults)
        assert robot.events.faults[Part.SLACK].startswith(f"Slack is off. {cure}")
        assert (await robot.hear("look left")).head.pan == 90
    assert "-token" not in caplog.text


@pytest.mark.parametrize("method", ["auth.test", "apps.connections.open"])
async def test_an_outage_at_start_is_reported_and_outlasted(slack, in_slack, method):
    slack.faults[method] = [web.Response(text="<html>Log in to the Wi-Fi</html>")]
    async with in_slack() as robot:
        await until(lambda: Part.SLACK in robot.events.faults)
        assert "keeps trying" in robot.events.faults[Part.SLACK]
        assert await answers(slack)
        assert Part.SLACK not in robot.events.faults


async def test_it_connects_again_when_slack_hangs_up(slack, in_slack):
    async with in_slack():
        assert await answers(slack)
        await slack.hang_up()
        assert await answers(slack)


async def test_the_first_message_does_not_depend_on_another_check_of_the_token(slack, in_slack):
    async with in_slack():
        assert await answers(slack)
    assert slack.calls.count("auth.test") == 1


async def test_the_apps_other_credentials_in_the_environment_do_no_harm(
    slack, in_slack, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SLACK_CLIENT_ID", "1.2")
    monkeypatch.setenv("SLACK_CLIENT_SECRET", "client-secret")
    async with in_slack():
        assert await answers(slack)


async def test_the_robots_own_log_stays_on(slack, in_slack, caplog):
    async with in_slack():
        assert await answers(slack)
        logging.getLogger("robot.skills.timers").warning("Still heard.")
    assert caplog.messages == ["Still heard."]


async def test_a_rate_limited_reply_is_sent_again(slack, in_slack):
    slack.faults["chat.postMessage"] = [
        refusal("ratelimited", status=429, headers={"Retry-After": "0"})
    ]
    async with in_slack():
        assert await answers(slack)
    assert slack.calls.count("chat.postMessage") == 2


async def test_a_refused_reply_is_logged_without_its_words(slack, in_slack, caplog):
    slack.refuse("chat.postMessage", "not_in_channel")
    async with in_slack():
        await slack.send(slack.event("", thread_ts="1"))
        await until(lambda: "Cannot reply in Slack (not_in_channel)" in caplog.text)
        assert await answers(slack)
    assert "What can I do" not in caplog.text
