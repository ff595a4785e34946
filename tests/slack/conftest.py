from contextlib import asynccontextmanager

import pytest

from robot.slack import serve
from tests.support.robot import typed_robot
from tests.support.slack import APP_TOKEN, BOT_TOKEN, MIKA, SAM, SlackServer


@pytest.fixture
async def slack(monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", BOT_TOKEN)
    monkeypatch.setenv("SLACK_APP_TOKEN", APP_TOKEN)
    for name in ("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"):
        monkeypatch.delenv(name, raising=False)  # the SDK uses them even for loopback
    async with SlackServer() as server:
        yield server


@pytest.fixture
def in_slack(slack):
    """The whole robot, connected to `slack` and serving Mika and Sam."""

    @asynccontextmanager
    async def connected(llm=None, allow=(), **settings):
        table = {"users": [MIKA, SAM], "allow": allow, "api_url": slack.url}
        async with typed_robot(llm, slack=table, **settings) as robot:
            services = robot.services_for_guests(robot.settings.slack.allow)
            robot.start(serve(robot.settings, robot.mind, services, robot.events))
            yield robot

    return connected
