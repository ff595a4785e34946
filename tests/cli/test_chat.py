import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cli import ROBOT, json_lines, robot
from tests.support.llm import Refusal, ScriptedLLM, in_turn
from tests.support.terminal import Terminal


def test_each_line_is_a_turn_until_exit():
    result = robot("chat", "--mock", "--json", stdin="\ufefflook right\r\n\r\n/exit\nlook left\n")
    (turn,) = json_lines(result)
    assert result.returncode == 0
    assert turn == {
        "event": "turn",
        "heard": "look right",
        "route": "command",
        "skill": "head",
        "speaker": None,
        "calls": [
            {"name": "turn_pan_tilt", "arguments": {"pan": -90}, "result": {"pan": -90, "tilt": 0}}
        ],
        "reply": "Looking right.",
        "spoken": "Looking right.",
        "head": {"pan": -90, "tilt": 0},
    }


def test_the_short_flag_gives_help_too():
    assert "--tool-choice" in robot("chat", "-h").stdout


def test_in_a_terminal_the_arrow_keys_edit_and_ctrl_c_leaves_it_as_it_was():
    left, up = "\x1b[D", "\x1b[A"
    with Terminal("sh", "-c", 'trap : INT; "$0" chat --mock; stty -a', ROBOT) as terminal:
        terminal.expect("/exit leaves.*> ")
        for keys in (f"look lft{left}{left}e\n", f"{up}\n"):
            terminal.press(keys)
            terminal.expect("Looking left.*> ")
        terminal.press("\x03")
        terminal.expect(r"\sicanon .*\secho ")


def test_quit_leaves_too():
    result = robot("chat", "--mock", stdin="Quit\nlook left\n")
    assert (result.returncode, result.stdout) == (0, "")


def test_an_over_long_line_is_refused_and_the_next_one_works():
    result = robot("chat", "--mock", "--json", stdin="x" * 20_000_000 + "\nlook left\n")
    refused, obeyed = json_lines(result)
    assert (refused["route"], "too long" in refused["reply"]) == ("none", True)
    assert obeyed["head"]["pan"] == 90


def test_without_mock_missing_servos_are_reported_and_not_simulated():
    result = robot("chat", "--json", stdin="look left\n")
    assert "--mock" in result.stderr
    assert json_lines(result)[0]["head"]["pan"] == 0


def test_a_key_that_the_server_quotes_back_reaches_no_output():
    key = "sk-test-0123456789"
    with ScriptedLLM(in_turn(Refusal(401, f"Incorrect API key provided: {key}"))) as llm:
        result = robot(
            "chat", "--mock", stdin="why?\n", OPENAI_API_KEY=key, OPENAI_BASE_URL=llm.base_url
        )
    assert llm.headers[0]["Authorization"] == f"Bearer {key}"
    assert "Incorrect API key provided: [secret]" in result.stderr
    assert key not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--config", "typo.toml", "chat"], "langauge"),
        (["--config", "absent.toml", "run"], "absent.toml"),
        (["chat", "--mock", "--tool-choice", "get_datetime"], "get_date_time"),
        (["chat", "--mokc"], "--mokc"),
        (["chta"], "chta"),
        (["replay"], "FILE"),
    ],
)
def test_a_wrong_setting_or_argument_exits_2_with_one_line(arguments, named):
    Path("typo.toml").write_text('langauge = "ja"')
    result = robot(*arguments)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert named in line


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"pydantic", "numpy", "rich", "asyncio"}),
        (["chat", "--mock"], {"openai", "ctranslate2", "piper", "vosk", "sounddevice", "mcp"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-c", "from robot.cli.main import main; main()"]
    result = subprocess.run(
        [*command, *arguments], input="look left\n", capture_output=True, text=True, check=True
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & unwanted


def test_a_timer_set_with_no_daemon_comes_with_a_warning():
    assert "only while `robot run`" in robot("chat", "--mock", stdin="timer for 5 minutes").stderr


def test_japanese_is_printed_whatever_the_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = robot("chat", "--mock", stdin="左を向いて", ROBOT_LANGUAGE="ja", **ascii_only)
    assert "左" in result.stdout
