from contextlib import asynccontextmanager

import pytest

from robot.skills.home.house import House
from tests.support.home_assistant import REAL_PYTHON, StandIn, real_home
from tests.support.robot import typed_robot
from tests.support.waiting import until

OPT_IN = pytest.mark.skipif(not REAL_PYTHON, reason="set HOME_ASSISTANT_PYTHON: see docs/home.md")


@pytest.fixture(scope="session")
def running_stand_in():
    with StandIn() as home:
        yield home


@pytest.fixture(scope="session")
def running_real():
    with real_home() as home:
        yield home


def _ready(home, monkeypatch):
    @asynccontextmanager
    async def robot(llm=None, *, wait=True, allow_unlocking=False, area="", **tables):
        settings = {"url": home.url, "allow_unlocking": allow_unlocking, "area": area}
        async with typed_robot(llm, home=settings, **tables) as made:
            await until(lambda: not wait or made.services[House].known is not None)
            yield made

    monkeypatch.setenv("HOME_TOKEN", home.token)
    home.reset()
    home.robot = robot
    return home


@pytest.fixture
def stand_in(running_stand_in, monkeypatch):
    return _ready(running_stand_in, monkeypatch)


@pytest.fixture
def real(running_real, monkeypatch):
    return _ready(running_real, monkeypatch)


@pytest.fixture(params=["stand_in", pytest.param("real", marks=OPT_IN)])
def home(request):
    return request.getfixturevalue(request.param)
