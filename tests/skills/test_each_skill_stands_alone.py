import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from robot.core.settings.load import TABLES_OF_SKILLS
from robot.core.skill_folders import skill_modules
from robot.kit.skill import installed
from robot.language import Locale
from tests.support.robot import typed_robot

ROOT = Path(__file__).parents[2]
SAYINGS = {
    "camera": "follow me",
    "clock": "what time is it",
    "control": "stop",
    "head": "look left",
    "lists": "add milk to the shopping list",
    "memory": "remember that the key is in the box",
    "small_talk": "hello",
    "sums": "what is six times seven",
    "timers": "set a timer for five minutes",
    "volume": "louder",
}
MAIN = "from robot.cli.main import main; main()"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "robot", copy / "robot")
    shutil.copy(ROOT / "config.toml", copy)
    return copy


@pytest.mark.parametrize("deleted", installed())
def test_the_others_work_without_its_folder(checkout, deleted, tmp_path):
    folder = checkout / "robot/skills" / deleted
    shutil.move(folder, tmp_path / "away")
    try:
        done = subprocess.run(
            [sys.executable, "-c", MAIN, "chat", "--mock", "--json"],
            input="\n".join(SAYINGS.values()),
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": f"{checkout}:{ROOT}"},
            capture_output=True,
            text=True,
            check=True,
        )
    finally:
        shutil.move(tmp_path / "away", folder)
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [turn["skill"] for turn in turns] == [None if s == deleted else s for s in SAYINGS]
    assert "error" not in json.dumps([turn["calls"] for turn in turns])
    assert "Traceback" not in done.stderr


def test_every_table_of_settings_may_outlive_its_skill():
    assert skill_modules("settings").keys() == TABLES_OF_SKILLS


@pytest.mark.parametrize("package", ["mind", "conversation", "web", "app", "admin", "cli"])
def test_the_rest_of_the_robot_names_no_tool_of_a_store(package):
    names = [tool.name for skill in installed().values() if skill.store for tool in skill.tools]
    quoted = re.compile("|".join(f'"{name}"' for name in names))
    files = (ROOT / "robot" / package).rglob("*.py")
    assert [file.name for file in files if quoted.search(file.read_text())] == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("skill", installed())
def test_no_file_of_a_skill_hides_the_words_of_another(skill, language):
    keys = Counter(key for file in Locale(language).files_of(skill) for key in file)
    repeated = {key for key, count in keys.items() if count > 1}
    assert repeated <= {"lists", "rules", "intents", "answers"}  # each file is compiled apart


OWN = '''\
from robot import tool

@tool(sentences={"en": ["add {thing} to the shopping list"]})
def order(thing: str) -> str:
    """Order something."""
    return f"Ordered {thing}."

@tool
def calculate() -> str:
    """The owner's own."""
    return "Mine."

@tool(sentences={"en": ["set {thing}"]})
def set_table(thing: str) -> str:
    """Lay something."""
    return "Laid."
'''


async def test_an_owners_names_and_sentences_win_over_later_skills_alone(tmp_path):
    (tmp_path / "shop.py").write_text(OWN)
    async with typed_robot(tools={"folders": [tmp_path]}) as robot:
        ordered = await robot.hear("add milk to the shopping list")
        assert (ordered.reply, ordered.skill) == ("Ordered milk.", "shop")
        assert robot.toolbox.offered(robot.services)["calculate"].skill == "shop"
        assert (await robot.hear("what is six times seven")).calls == ()
        assert (await robot.hear("set a timer for five minutes")).skill == "timers"
