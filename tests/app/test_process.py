"""The daemon as systemd sees it."""

import signal
import socket

import pytest

from tests.support.cli import robot
from tests.support.daemon import Daemon
from tests.support.llm import Raw, Refusal, ScriptedLLM, chunk, in_turn
from tests.support.room import PATIENCE_S

pytestmark = pytest.mark.room
KEY = "sk-0123456789abcdefghijklmnop"


@pytest.fixture
def systemd():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.settimeout(10)
        yield listener


def test_as_a_service_it_reports_logs_nothing_private_and_parks_on_sigterm(room, systemd, tmp_path):
    script = in_turn(
        Refusal(401, f"Incorrect API key provided: {KEY}\nforged line", "invalid_api_key"),
        Raw([chunk(content="Rainbows are made of light, and I could go on and on. "), 20]),
    )
    service = {
        "NOTIFY_SOCKET": str(tmp_path / "notify"),
        "WATCHDOG_USEC": "900000",
        "JOURNAL_STREAM": "1:2",
        "ROBOT_LOG__TRANSCRIPTS": "0",
        "ROBOT_LLM__EARLY_REQUEST": "0",
        "OPENAI_API_KEY": KEY,
    }
    with (
        ScriptedLLM(script) as llm,
        Daemon(room.env, OPENAI_BASE_URL=llm.base_url, **service) as daemon,
    ):
        daemon.ready()
        assert {systemd.recv(99) for _ in range(3)} == {b"READY=1", b"WATCHDOG=1"}

        second = robot("run", "--mock")
        assert second.returncode == 1 and f"process {daemon.process.pid}," in second.stderr

        room.answers(room.call("Look to the left."))
        assert room.answers(room.call("Why is the sky blue?")) > 1  # the key is refused
        assert room.first_sound_after(room.call("How does a rainbow form?"), PATIENCE_S)
        daemon.process.send_signal(signal.SIGTERM)  # while it speaks and the model stalls
        assert daemon.process.wait(5) == 0

    assert all(line[:3] in ("<3>", "<4>", "<6>") for line in daemon.lines), daemon.lines
    log = "\n".join(daemon.lines)
    assert "turn: route=command" in log
    assert KEY not in log and "sky" not in log and "ainbow" not in log
    assert daemon.lines[-1] == "<6>stopped; head: pan 0, tilt 0 (pulses off and off us)"


def test_it_answers_again_after_the_sound_server_returns(tone_voice, room):
    with Daemon(room.env) as daemon:
        daemon.ready()
        room.stop_server()
        daemon.logs("^microphone: ")
        room.start_server()
        daemon.logs("microphone: working again")
        daemon.logs("speaker: working again")
        room.wait_for_quiet()
        assert room.answers(room.call("What is your name?")) > 0.5
        daemon.logs("reply: .*Jarvis")
