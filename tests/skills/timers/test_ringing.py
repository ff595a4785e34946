import pytest

from tests.support.cli import robot
from tests.support.daemon import Daemon
from tests.support.room import Room, wait_until


@pytest.mark.room
def test_a_ring_sounds_with_the_volume_at_zero_and_ends_by_itself():
    with Room() as room, Daemon(room.env, ROBOT_TIMERS__RING_S="4") as daemon:
        daemon.ready()
        robot("chat", "--mock", stdin="volume 0\nset a timer for 1 second\n")
        wait_until(lambda: room.sounds_after(0), timeout_s=60)
        room.wait_for_quiet(quiet_s=4, timeout_s=40)
        assert "no timers" in robot("chat", "--mock", stdin="show my timers\n").stdout
