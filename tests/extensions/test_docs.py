"""The pages on extending the robot, followed to the letter."""

import os
import re
import subprocess
import textwrap
from pathlib import Path

import pytest

from robot.core.folders import user_settings_file
from robot.core.settings.load import load
from robot.core.settings.template import template
from tests.support.cli import ROBOT

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    """Each block of code, with its language and the words before it."""
    found = re.findall(r"(.*?)```(\w+)\n(.*?) *```", page(name), re.DOTALL)
    return [(before, language, textwrap.dedent(code)) for before, language, code in found]


def test_write_a_tool(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.environ.get("XDG_CACHE_HOME", f"{Path.home()}/.cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{Path(ROBOT).parent}:{os.environ['PATH']}")
    Path("examples").symlink_to(ROOT / "examples")
    Path("robot-tools").mkdir()
    user_settings_file().parent.mkdir(parents=True)
    commands = 0
    for before, language, code in blocks("write-a-tool"):
        if language == "python":
            Path(re.findall(r"`(~/\S+\.py)`", before)[-1]).expanduser().write_text(code)
        elif language == "toml":
            user_settings_file().write_text(template().replace("\n[tools]\n", f"\n{code}"))
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", code, re.MULTILINE):
            result = subprocess.run(command, shell=True, capture_output=True, text=True)
            assert (result.returncode, result.stdout, result.stderr) == (0, shown, ""), command
            commands += 1
    assert commands == page("write-a-tool").count("\n$ ") > 0


@pytest.mark.parametrize("name", ["extensions", "slack-and-salesforce", "local-models"])
def test_the_settings_on_a_page_load(name):
    tables = [code for _, language, code in blocks(name) if language == "toml"]
    assert tables
    for code in tables:
        Path("config.toml").write_text(code)
        assert load([Path("config.toml")]) != load([])
