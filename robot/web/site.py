"""What the page and its API are handed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from robot.conversation.runner import Conversation
from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Panel, Skill
from robot.mind.executor import Executor
from robot.mind.model import Model
from robot.models.progress import Progress


@dataclass(frozen=True)
class Site:
    conversation: Conversation
    executor: Executor
    model: Model | None
    skills: Sequence[Skill]
    settings: Settings
    clock: Clock
    events: Events
    admin: Callable[[], Any] | None = None  # makes the ASGI app behind Settings and Health
    downloads: Callable[[], Sequence[Progress]] = tuple  # those under way

    @property
    def panels(self) -> dict[str, Panel]:
        panels = {skill.name: skill.panel for skill in self.skills if skill.panel}
        return dict(sorted(panels.items(), key=lambda item: item[1].place))

    def services(self, *, confirmed: bool = False) -> Services:
        return self.conversation.dialogue.services_at(self.clock.now(), confirmed=confirmed)
