"""Real processes, the real clock, and SIGKILL."""

import json
import subprocess

import pytest

from tests.support.cli import ROBOT, json_lines, robot
from tests.support.daemon import Daemon
from tests.support.room import Room, wait_until


def lasting(entry):
    return entry["id"], entry["kind"], entry.get("label"), entry.get("seconds"), entry.get("repeat")


def test_what_was_confirmed_survives_a_kill():
    command, pipe = [ROBOT, "chat", "--mock", "--json"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as chat:
        chat.stdin.write("set a bread timer for two hours\nwake me every weekday at seven\n")
        chat.stdin.flush()
        confirmed = [json.loads(chat.stdout.readline())["calls"][0]["result"] for _ in range(2)]
        chat.kill()
    (turn,) = json_lines(robot(*command[1:], stdin="show my timers and alarms\n"))
    kept = turn["calls"][0]["result"]
    assert sorted(map(lasting, kept)) == sorted(map(lasting, confirmed))


@pytest.mark.room
def test_a_daemon_that_is_killed_while_it_rings_tells_of_that_timer_when_it_is_back():
    with Room() as room:
        with Daemon(room.env) as daemon:
            daemon.ready()
            robot("chat", "--mock", stdin="set a tea timer for 1 second\ntimer for 2 hours\n")
            daemon.logs("announced: Time's up: tea")
            wait_until(lambda: room.sounds_after(0))
            daemon.process.kill()
        room.wait_for_quiet()
        silent_since = room.sounds_after(0)[-1].end
        with Daemon(room.env) as daemon:
            daemon.ready().logs("announced: You missed a timer .*: tea", timeout_s=150)
            wait_until(lambda: room.sounds_after(silent_since + 0.1))
    assert "The 2 hour timer has" in robot("chat", "--mock", stdin="show my timers\n").stdout
