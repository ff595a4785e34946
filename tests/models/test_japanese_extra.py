import subprocess
import sys

import pytest

from robot.admin.extras import require_japanese
from robot.core.errors import RobotError
from robot.core.settings import Settings
from robot.language.phrases import Phrases
from robot.voice.engines import engines
from tests.support.cli import json_lines, robot

MODULES = ("pyopenjtalk", "sudachipy", "sudachidict_core")
NAMES_THE_COMMAND = r"The 'ja' extra is not installed. Run `.*(setup ja|\[ja\]')`"


@pytest.fixture(autouse=True)
def without_the_extra(monkeypatch, tmp_path):
    """Python takes None for a module that is not installed, here and in child processes."""
    for name in MODULES:
        monkeypatch.setitem(sys.modules, name, None)
    (tmp_path / "sitecustomize.py").write_text(
        f"import sys; sys.modules.update(dict.fromkeys({MODULES}))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")


@pytest.mark.parametrize(
    "settings",
    [
        {"language": "ja"},
        {"tts": {"engine": "openjtalk"}},
        {"wake": {"phrases": ["ゆっくり霊夢"]}},
        {"name": "ポチ"},
    ],
)
def test_settings_that_need_it_name_the_command(settings):
    with pytest.raises(RobotError, match=NAMES_THE_COMMAND):
        require_japanese(Settings(**settings))


@pytest.mark.parametrize(("language", "printed"), [("ja", "ja\n"), ("en", ""), ("no such", "")])
def test_scripts_run_is_told_what_to_install(monkeypatch, language, printed):
    monkeypatch.setenv("ROBOT_LANGUAGE", language)
    command = [sys.executable, "-m", "robot.admin.extras"]
    assert subprocess.check_output(command, text=True) == printed


def test_the_voice_names_the_command():
    with pytest.raises(RobotError, match=NAMES_THE_COMMAND):
        engines(Settings(language="ja")).load(30)


def test_a_name_in_kana_is_still_found():
    assert Phrases(["れいむ"], "en", 1).find("ねえレイム、左") == (2, 5)


def test_typed_japanese_works():
    done = robot("chat", "--mock", "--json", stdin="3分のタイマーをかけて", ROBOT_LANGUAGE="ja")
    (turn,) = json_lines(done)
    assert turn["route"] == "command" and "3分" in turn["reply"]
