import re
from pathlib import Path

import psutil
import pytest

from robot.admin.env_file import save_key
from robot.core.errors import RobotError
from robot.core.folders import user_settings_file
from robot.core.secrets import secret
from robot.core.settings import Settings
from robot.core.settings.load import load
from robot.core.settings.template import template
from tests.support.cli import ROBOT, robot
from tests.support.llm import ScriptedLLM
from tests.support.room import Room, wait_until
from tests.support.terminal import Terminal

pytestmark = pytest.mark.usefixtures("no_sound_card")

KEY = "sk-a-key-for-this-test"


def saved():
    return load([user_settings_file()])


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_with_no_terminal_it_writes_the_commented_defaults_and_asks_nothing():
    done = robot("init")
    assert (done.returncode, str(user_settings_file()) in done.stdout) == (0, True)
    assert user_settings_file().read_text() == template()
    assert saved() == Settings()


def test_it_never_overwrites_a_file():
    write(user_settings_file(), "name = 'Mika'")
    assert "unchanged" in robot("init").stdout
    assert user_settings_file().read_text() == "name = 'Mika'"


def test_config_names_the_file_to_write():
    assert robot("--config", "new/mine.toml", "init").returncode == 0
    assert Path("new/mine.toml").read_text() == template()
    assert not user_settings_file().exists()


def test_a_wrong_file_or_place_is_named_in_one_line():
    Path("wrong.toml").write_text("nmae = 1")
    for path, status in {"wrong.toml": 2, "wrong.toml/under-a-file.toml": 1, ".": 2}.items():
        done = robot("--config", path, "init")
        assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert Path("wrong.toml").read_text() == "nmae = 1"


def test_the_answers_are_saved_and_wrong_ones_are_asked_again():
    with ScriptedLLM(None, models=("small", "large")) as llm, Terminal(ROBOT, "init") as terminal:
        terminal.answer("Language.*日本語", "9")
        terminal.answer("from 1 to 2", "２")  # as a Japanese keyboard types it
        terminal.answer("(No microphone was found|PortAudio is missing).*Servo board", "3")
        terminal.answer("Language model", "3")
        terminal.answer("Its address", "my-pc:11434")
        terminal.answer("should start with http", llm.base_url)
        terminal.answer("Its key", "")
        terminal.answer("small.*large", "2")
        terminal.answer("Home Assistant", "")
        assert terminal.wait() == 0
    settings = saved()
    assert (settings.language, settings.servos.backend) == ("ja", "none")
    assert (settings.llm.base_url, settings.llm.model) == (llm.base_url, "large")
    assert user_settings_file().read_text().count("##") == template().count("##")


def test_a_key_is_never_shown_and_goes_to_a_private_env_file():
    env_file = user_settings_file().with_name(".env")
    write(env_file, "\ufeffOPENAI_API_KEY=the-old-one\r\nWEB_TOKEN=stays-as-it-is")
    with Terminal(ROBOT, "init") as terminal:
        terminal.answer("Language", "")
        terminal.answer("Servo board", "")
        terminal.answer("Language model", "2")
        terminal.answer("Its key", "“curly”")
        terminal.answer("Copy it again", KEY)
        terminal.answer("Home Assistant", "my-home:8123")
        terminal.answer("should start with http", "http://my-home:8123/lovelace/0")
        terminal.answer("That token", "a-token-for-the-home")
        assert terminal.wait() == 0
    assert (saved().home.url, secret("HOME_TOKEN")) == (
        "http://my-home:8123",
        "a-token-for-the-home",
    )
    assert KEY not in terminal.text + user_settings_file().read_text()
    assert (secret("OPENAI_API_KEY"), secret("WEB_TOKEN")) == (KEY, "stays-as-it-is")
    assert env_file.stat().st_mode & 0o777 == 0o600


def test_a_new_key_that_an_old_one_would_override_is_pointed_out():
    Path(".env").write_text("OPENAI_API_KEY=the-old-one")
    with pytest.raises(RobotError, match="overrides it"):
        save_key(KEY)


def test_enter_keeps_everything_though_the_server_and_the_microphone_are_away():
    with ScriptedLLM(None) as gone:
        pass
    mine = f'language = "ja" # mine\naudio.input = "USB"\n[llm]\nbase_url = "{gone.base_url}"\n'
    write(user_settings_file(), mine)
    with Terminal(ROBOT, "init") as terminal:
        for question in ("Language", "Servo", "Language model", "address", "key", "model's name"):
            terminal.answer(question, "")
        terminal.answer("Home Assistant", "")
        assert terminal.wait() == 0
    assert user_settings_file().read_text() == mine


@pytest.mark.parametrize("keys", ["\x03", "\x04"])
def test_leaving_halfway_writes_nothing(keys):
    with Terminal(ROBOT, "init") as terminal:
        terminal.answer("Language", "2")
        terminal.expect("Servo board.*: $")
        # Python's readline sees a signal only once it waits for a key.
        wait_until(lambda: psutil.Process(terminal.process.pid).status() == "sleeping")
        terminal.press(keys)
        assert terminal.wait() != 0
    assert "Traceback" not in terminal.text
    assert not user_settings_file().exists()


@pytest.mark.room
def test_devices_are_chosen_from_a_list_and_saved_by_name():
    with Room() as room:
        room.name_devices({"Desk mic": "mic.monitor", "Desk speaker": "speaker"})
        with Terminal(ROBOT, "init", env=room.env) as terminal:
            terminal.answer("Language", "")
            for name in ("Desk mic", "Desk speaker"):
                listing = terminal.expect(f"{name}.*: $").string
                terminal.press(re.search(rf"(\d+)  {name}", listing)[1] + "\n")
            terminal.answer("Servo board", "")
            terminal.answer("Language model", "")
            terminal.answer("Home Assistant", "")
            assert terminal.wait() == 0
    assert (saved().audio.input, saved().audio.output) == ("Desk mic", "Desk speaker")
