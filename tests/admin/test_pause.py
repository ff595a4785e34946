import fcntl
import os
import signal
import sys
import threading

import pytest

from robot.admin.pause import daemon_paused, is_paused
from robot.app.lock import holder, only_daemon
from robot.core.settings import Settings
from tests.support.daemon import Daemon
from tests.support.room import wait_until
from tests.support.terminal import Terminal

pytestmark = pytest.mark.usefixtures("no_sound_card", "tone_voice")

BORROWER = """
from robot.admin.pause import daemon_paused
from robot.core.settings import Settings

with daemon_paused(Settings()) as free:
    input(f"free is {free}: ")
"""


def borrower():
    return Terminal(sys.executable, "-c", BORROWER)


def running():
    return wait_until(lambda: holder(Settings()), 60)


def test_with_no_daemon_the_devices_are_free_and_nothing_is_written():
    with daemon_paused(Settings()) as free:
        assert free
    assert not Settings().data_folder.exists()


def test_with_no_terminal_it_names_the_daemon_and_leaves_it_alone(capsys):
    with only_daemon(Settings()), daemon_paused(Settings()) as free:
        assert not free
    assert f"process {os.getpid()}" in capsys.readouterr().err


def test_a_command_that_looks_for_the_daemon_does_not_stop_it_starting():
    Settings().data_folder.mkdir(parents=True)
    with (Settings().data_folder / "daemon.lock").open("w") as looking:
        fcntl.flock(looking, fcntl.LOCK_SH)
        threading.Timer(0.1, looking.close).start()
        with only_daemon(Settings()):
            assert holder(Settings()) == os.getpid()


def test_a_no_leaves_the_daemon_running():
    with Daemon(os.environ) as daemon:
        running()
        with borrower() as terminal:
            terminal.answer("Pause it", "n")
            terminal.expect("free is False")
        assert holder(Settings()) == daemon.process.pid


def test_a_daemon_lets_go_and_returns_even_if_the_borrower_is_killed():
    with Daemon(os.environ) as daemon:
        daemon.ready()
        with borrower() as terminal:
            terminal.answer("Pause it", "")
            terminal.expect("free is True")
            daemon.logs("Paused")
            assert holder(Settings()) is None
            terminal.process.send_signal(signal.SIGKILL)
            assert running() == daemon.process.pid
        daemon.process.terminate()
        assert daemon.process.wait(30) == 0


def test_a_service_exits_cleanly_and_its_next_start_waits_for_the_borrower(tmp_path):
    service = os.environ | {"NOTIFY_SOCKET": str(tmp_path / "notify")}
    with Daemon(service) as first:
        running()
        with borrower() as terminal:
            terminal.answer("Pause it", "y")
            terminal.expect("free is True")
            assert first.process.wait(30) == 0
            with Daemon(service) as second:
                second.logs("Paused")
                assert is_paused(Settings()) and holder(Settings()) is None
                terminal.press("\n")
                wait_until(lambda: holder(Settings()) == second.process.pid)
