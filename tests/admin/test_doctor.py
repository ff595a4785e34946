"""The whole command."""

import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from robot.app.lock import only_daemon
from robot.core.settings import Settings
from robot.language import Locale
from robot.models import fetch, needed
from robot.skills.memory.storage.tables import FILE_NAME
from tests.support.cli import ROBOT, json_lines, robot
from tests.support.llm import Refusal, ScriptedLLM
from tests.support.room import LOUD, RATE, STEADY_BUFFER_MS, Room, wait_until
from tests.support.speech import spoken

KEY = "sk-a-key-for-this-test"


def statuses(done):
    return {line["check"]: line["status"] for line in json_lines(done)}


def message(done, check):
    return next(line["message"] for line in json_lines(done) if line["check"] == check)


@contextmanager
def examining(room):
    """Start the doctor in the room. Gives a function that waits for the finished process."""
    command = [ROBOT, "doctor", "--json", "--mock"]
    env = room.env | {"ROBOT_AUDIO__BUFFER_MS": str(STEADY_BUFFER_MS)}
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, env=env, **options) as doctor:

        def finished():
            output, _ = doctor.communicate()
            return subprocess.CompletedProcess(command, doctor.returncode, output)

        try:
            yield finished
        finally:
            doctor.kill()


@pytest.fixture
def no_models(tmp_path, monkeypatch, no_sound_card):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def models():
    for name in needed(Settings()):
        fetch(name, progress=False)


@pytest.mark.needs("pulseaudio")  # and so PortAudio, without which the cure differs
def test_on_a_bare_computer_each_failure_has_its_cure_and_nothing_is_written(
    no_models, tmp_path, monkeypatch
):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")  # telemetry would leave a device id in the cache
    before = list(tmp_path.iterdir())
    done = robot("doctor", "--json", ROBOT_SERVOS__I2C_BUS="99")
    cures = {
        "models": "robot models fetch",
        "servos": "raspi-config",
        "microphone": "Plug it in",
        "speaker": "Plug it in",
    }
    for check, cure in cures.items():
        assert (statuses(done)[check], cure in message(done, check)) == ("fail", True)
    assert done.returncode == 1
    assert list(tmp_path.iterdir()) == before


def test_a_wrong_setting_is_named_and_the_computer_is_still_checked():
    Path("config.toml").write_text("[llm]\nmodle = 'x'")
    done = robot("doctor")
    assert done.returncode == 2
    assert "Did you mean llm.model?" in " ".join(done.stdout.split())
    assert "clock" in done.stdout


def test_beside_a_daemon_it_leaves_the_devices_alone(no_models):
    with only_daemon(Settings()):
        found = statuses(robot("doctor", "--json", "--mock"))
    assert {found[check] for check in ("microphone", "speaker", "loop", "servos")} == {"skip"}
    assert found["memory"] == "ok"


def test_json_holds_no_key_and_nothing_personal(no_models, tmp_path):
    data, tools = tmp_path / "Mika Tanaka/data", tmp_path / "tools"
    data.mkdir(parents=True)
    (data / FILE_NAME).write_text("Mika's diary" * 100)
    tools.mkdir()
    (tools / "mika.py").write_text("print('Mika'); raise ValueError('Mika is out')")
    Path("Mika.toml").write_text(
        f"data_dir = '{data}'\ntimezone = 'Asia/Tokyo'\ntools.folders = ['{tools}']\n"
        'audio.input = "Mika\'s earbuds"'
    )
    with ScriptedLLM(lambda _: Refusal(401, f"Mika's key {KEY} is wrong")) as llm:
        environment = {"OPENAI_API_KEY": KEY, "ROBOT_LLM__BASE_URL": llm.base_url}
        done = robot("--config", "Mika.toml", "doctor", "--json", "--mock", **environment)
        plain = robot("--config", "Mika.toml", "doctor", "--mock", **environment).stdout
    found = statuses(done)
    assert [found[c] for c in ("settings", "memory", "microphone", "llm")] == ["warn"] + [
        "fail"
    ] * 3
    for personal in ("mika", "tanaka", "tokyo", KEY, "127.0.0.1", str(tmp_path)):
        assert personal not in done.stdout.lower()
    assert f"[data folder]/{FILE_NAME} was damaged" in message(done, "memory")
    assert "Mika is out" in plain and "Mika's key [secret] is wrong" in plain


def test_an_interrupted_examination_is_no_pass(no_models):
    with ScriptedLLM(lambda _: "Hello", first_token_s=60) as llm:
        environment = os.environ | {"ROBOT_LLM__BASE_URL": llm.base_url}
        with subprocess.Popen([ROBOT, "doctor"], env=environment, stdout=subprocess.PIPE) as doctor:
            doctor.stdout.readline()
            doctor.send_signal(signal.SIGINT)
            assert doctor.wait(30) == 130


@pytest.mark.room
def test_a_sound_robot_hears_itself_and_passes(models):
    with (
        ScriptedLLM(lambda _: [("get_date_time", {})]) as llm,
        Room({"ROBOT_LLM__BASE_URL": llm.base_url}, echo_db=-10) as room,
        examining(room) as finished,
    ):
        done = finished()
    assert "understood itself" in message(done, "loop")
    assert "exact zeros" in message(done, "microphone")
    assert [statuses(done)[check] for check in ("speaker", "loop", "llm")] == ["ok"] * 3
    assert done.returncode == 0


@pytest.mark.room
def test_a_microphone_that_hears_no_words_fails_the_loop(models, tone_voice):
    noise = np.random.default_rng(0).normal(0, 0.01, 200 * RATE).astype(np.float32)
    with Room() as room:
        room.start_saying(noise)
        with examining(room) as finished:
            done = finished()
    assert message(done, "microphone") == "The room is at -40 dBFS."
    assert "audio.output" in message(done, "loop")
    assert (statuses(done)["loop"], done.returncode) == ("fail", 1)


@pytest.mark.room
def test_with_a_speakerphone_that_cancels_its_echo_a_person_closes_the_loop(models, tone_voice):
    phrase = spoken(Locale("en").data("doctor")["phrase"])
    with Room() as room, examining(room) as finished:
        began = wait_until(lambda: room.sounds_after(0), 120)[0].start
        # Its fourth sentence is the last.
        wait_until(lambda: np.sum(np.abs(room.played(began)) > LOUD) > 3.5 * RATE)
        room.wait_for_quiet(quiet_s=0.2)
        room.say(phrase)  # at once, as people do
        assert "you heard it and it heard you" in message(finished(), "loop")
