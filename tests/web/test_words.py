import re
from importlib.resources import files

import pytest

from robot.core.events import Part, State
from robot.core.skill_folders import SKILLS
from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.turn import Route
from tests.support.robot import typed_robot

pytestmark = pytest.mark.parametrize("language", ["en", "ja"])


def test_every_word_that_the_page_uses_is_there(language):
    static = (files("robot.web") / "static").iterdir()
    source = "".join(file.read_text(encoding="utf-8") for file in static)
    used = set(re.findall(r'(?:\bwords\.|data-(?:text|label|hint|tip)=")(\w+)', source))
    words = Locale(language).data("page")
    assert used - {"js", "json", "language", "panels", "skills", "tools"} | set(State) <= set(words)
    assert (set(words["parts"]), set(words["routes"])) == (set(Part), set(Route))


@pytest.mark.parametrize("skill", [name for name, skill in installed().items() if skill.panel])
def test_every_word_that_a_panel_uses_is_there(language, skill):
    source = "".join(file.read_text(encoding="utf-8") for file in (SKILLS / skill).glob("*.js"))
    used = set(re.findall(r"\bwords\.(\w+)", source))
    assert used - {"js"} | {"title"} <= set(Locale(language).of(skill)["page"])


async def test_the_examples_work_with_no_model(language):
    async with typed_robot(language=language) as robot:
        for example in Locale(language).data("page")["examples"]:
            assert (await robot.hear(example)).route == "command", example


def test_every_skill_and_tool_has_a_name_on_the_page(language):
    for name, skill in installed().items():
        words = Locale(language).of(name)
        assert words["title"]
        assert set(words["doings"]) >= {tool.name for tool in skill.tools}
