"""The whole robot on a simulated body, spoken to in text."""

from contextlib import asynccontextmanager

from robot.app.assembly import Robot
from robot.core.clocks import SystemClock
from robot.core.settings import Settings
from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.understanding.matcher import Matcher
from robot.skills.memory.store import Store
from robot.skills.timers.schedule import Schedule


class Inspected(Robot):
    @property
    def store(self):
        return self.services[Store]

    @property
    def schedule(self):
        return self.services[Schedule]


def matcher(language="en", name="Jarvis"):
    skills = list(installed().values())
    return Matcher(Locale(language), name, skills, [t for skill in skills for t in skill.tools])


class TypedRobot(Inspected):
    def begin(self, text, listener=None, **options):
        return self.mind.begin(self.dialogue, self.dialogue.typed(text), listener, **options)

    async def hear(self, text):
        return await self.mind.answer(self.dialogue, self.dialogue.typed(text))


@asynccontextmanager
async def typed_robot(llm=None, clock=None, **tables):
    """`llm` is a running ScriptedLLM. Its own settings go in `llm_settings`."""
    tables["llm"] = tables.pop("llm_settings", {}) | ({"base_url": llm.base_url} if llm else {})
    settings = Settings.model_validate(tables)
    async with TypedRobot(settings, clock or SystemClock(), simulated=True, instant=True) as robot:
        robot.dialogue = robot.desk_dialogue()
        yield robot
    assert not (llm and llm.invalid)
