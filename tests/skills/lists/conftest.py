import pytest

from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot


@pytest.fixture
async def robot():
    async with typed_robot(clock=VirtualClock()) as robot:
        yield robot
