import asyncio
import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from robot.app.lock import only_daemon
from robot.core.settings import Settings
from tests.support.cli import ROBOT, json_lines, robot
from tests.support.mcp_server import HttpMcpServer

MINE = '''\
from robot import ToolError, tool

print("loading")

@tool
def label(text: str, copies: int = 1, sizes: list[int] | None = None) -> dict:
    """Print a label."""
    if copies > 9:
        raise ToolError("The roll is too short.")
    return {"text": text, "copies": copies, "sizes": sizes}

@tool(confirm=True)
def shred() -> str:
    """Shred the labels."""
    return "Shredded."
'''
HOLD_THE_DEVICES = """
import signal
from robot.app.lock import only_daemon
from robot.core.settings import Settings
with only_daemon(Settings()):
    print(flush=True)
    signal.pause()
"""


@pytest.fixture(autouse=True)
def own_tools():
    Path("tools").mkdir()
    Path("tools/mine.py").write_text(MINE)
    tools = '[tools]\nfolders = ["tools"]\ndisabled = ["set_volume"]\n'
    Path("config.toml").write_text(f"{tools}[servos]\ni2c_bus = 999  # never a real head\n")


async def test_every_tool_is_listed_with_its_source_and_a_servers_can_be_run(tmp_path):
    Path("tools/broken.py").write_text("raise SystemExit")
    async with HttpMcpServer("ping") as server:
        server.start()
        home = {"ROBOT_MCP__SERVERS": json.dumps({"home": {"url": server.url}})}
        listing = await asyncio.to_thread(robot, "tools", "--json", **home)
        ran = await asyncio.to_thread(robot, "tools", "home__ping", **home)
    tools = {tool["name"]: (tool["source"], tool["enabled"]) for tool in json_lines(listing)}
    assert tools["turn_pan_tilt"] == ("built in", True)
    assert tools["set_volume"] == tools["take_picture"] == ("built in", False)
    assert tools["label"] == (str(tmp_path / "tools/mine.py"), True)
    assert tools["home__ping"] == ("MCP server home", True)
    assert "broken.py, line 1: SystemExit" in listing.stderr
    assert (ran.returncode, server.calls) == (0, ["ping"])


def test_the_list_shows_how_to_call_and_loads_no_extension_that_is_not_set_up():
    result = robot("tools", PYTHONPROFILEIMPORTTIME="1")
    assert "\nlabel text= [copies=] [sizes=]  (" in result.stdout
    assert "(built in; off: it is in [tools] disabled)" in result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "robot.extensions.folders" in imported
    extensions = {
        "robot.skills.salesforce",
        "robot.slack",
        "mcp",
        "aiohttp",
    }
    assert not imported & extensions


def test_arguments_are_read_by_their_types_and_the_file_runs_once():
    result = robot("tools", "--json", "label", "text=1.50", "copies=2", "sizes=[3, 4]")
    [line] = json_lines(result)
    assert line["result"] == {"text": "1.50", "copies": 2, "sizes": [3, 4]}
    assert (result.returncode, result.stderr) == (0, "loading\n")


def test_a_refusal_is_shown_and_exits_1():
    result = robot("tools", "label", "text=jam", "copies=10")
    assert (result.returncode, result.stdout) == (1, "The roll is too short.\n")


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["lable"], "Did you mean label?"),
        (["label", "jam"], "Write: robot tools label text= [copies=] [sizes=]"),
        (["label", "copies=2"], "label needs text"),
        (["label", "text=jam", "copies=some"], "Wrong argument copies"),
        (["set_volume"], "set_volume is off"),
    ],
)
def test_a_mistake_exits_2_with_one_line(arguments, cure):
    result = robot("tools", *arguments)
    [line] = result.stderr.removeprefix("loading\n").splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert cure in line


@pytest.mark.parametrize(("answer", "status", "said"), [("y\n", 0, "Shredded."), ("", 1, "")])
def test_a_guarded_tool_asks_first(answer, status, said):
    result = robot("tools", "shred", stdin=answer)
    assert "Shall I run shred?" in result.stderr
    assert (result.returncode, result.stdout.strip()) == (status, said)


def test_beside_the_daemon_only_a_tool_that_needs_the_head_is_refused():
    with only_daemon(Settings()):
        head, clock = robot("tools", "turn_pan_tilt", "pan=-30"), robot("tools", "get_date_time")
        mock = robot("tools", "--mock", "--json", "turn_pan_tilt", "pan=-30")
    assert (head.returncode, head.stdout) == (1, "")
    assert "Pause the robot, or add --mock" in head.stderr
    assert (clock.returncode, clock.stderr) == (0, "loading\n")
    assert json_lines(mock)[0]["result"] == {"pan": -30, "tilt": 0}


def test_on_a_terminal_it_pauses_the_daemon_and_then_tries_the_real_head():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\n")
    holding = [sys.executable, "-c", HOLD_THE_DEVICES]
    with subprocess.Popen(holding, stdout=subprocess.PIPE) as daemon:
        try:
            daemon.stdout.readline()
            command = [ROBOT, "tools", "turn_pan_tilt", "pan=0"]
            result = subprocess.run(command, stdin=terminal, capture_output=True, text=True)
            assert daemon.poll() is not None
        finally:
            daemon.kill()
            os.close(keyboard)
            os.close(terminal)
    assert "Pause it meanwhile?" in result.stderr
    assert result.returncode == 1 and "--mock" in result.stderr
