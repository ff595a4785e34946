"""The skills at work: each is opened and closed apart, so that one's fault spares the rest."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import ExitStack

from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.kit.skill import Skill, wanted

log = logging.getLogger(__name__)


class OpenSkills:
    def __init__(self, settings: Settings, clock: Clock, events: Events) -> None:
        self.all: list[Skill] = []
        self._settings = settings
        self._clock = clock
        self._events = events
        self._services: dict[str, Services] = {}
        self._closers: list[ExitStack] = []

    def open(self) -> None:
        for skill in wanted(self._settings):
            try:
                self._services[skill.name] = self._open(skill)
            except RobotError as error:
                log.warning("%s is off. %s", skill.name.capitalize(), error)
            except Exception:
                log.exception("The %s skill failed to start", skill.name)
            else:
                self.all.append(skill)

    def services(self, allowed: Collection[str] | None = None) -> Services:
        """Those of every skill, or only of the public ones and the `allowed`."""
        skills = [s for s in self.all if allowed is None or s.public or s.name in allowed]
        return {kind: each for s in skills for kind, each in self._services[s.name].items()}

    async def close(self, within_s: float) -> None:
        """A write that is stuck on a lock must not hold up the exit."""
        if closing := [asyncio.create_task(in_thread(each.close)) for each in self._closers]:
            await asyncio.wait(closing, timeout=within_s)

    def _open(self, skill: Skill) -> Services:
        if not skill.open:
            return {}
        self._closers.append(ExitStack())
        opened = skill.open(self._settings, self._clock, self._events)
        return self._closers[-1].enter_context(opened)
