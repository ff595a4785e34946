import pytest

from tests.support.clock import VirtualClock
from tests.support.open_meteo import OpenMeteoServer
from tests.support.robot import typed_robot


@pytest.fixture
def server():
    with OpenMeteoServer() as server:
        yield server


@pytest.fixture
def household(server):
    """On Sunday 5 July 2026. Today is mild and dry, tomorrow wet, and Tuesday snowy."""

    def make(language="en", place="Tokyo", llm=None, **weather):
        settings = {"timezone": "UTC", "weather": server.settings(place, **weather)}
        return typed_robot(llm, VirtualClock(), language=language, **settings)

    return make
