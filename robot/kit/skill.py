"""What a skill's folder declares, as `SKILL` in its skill.py."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from robot.core.clocks import Clock
from robot.core.database import Layout
from robot.core.events import Events
from robot.core.finding import Finding
from robot.core.notices import NoticeSource
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.skill_folders import skill_modules
from robot.core.tool import Tool
from robot.core.traces import WordKeeper
from robot.kit.interview import Answers
from robot.language import Locale


@dataclass(frozen=True)
class Panel:
    """A skill's part of the page, which its panel.js draws."""

    place: int  # panels are shown in this order
    view: Callable[[Services], Any] | None = None  # read every second while a page is open
    actions: Sequence[Tool] = ()  # what its controls may call
    # After these actions the robot listens, for that one of the skill's `answers`.
    listens_after: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Skill:
    tools: Sequence[Tool] = ()
    # Modules with a function for each intent and answer in the skill's words.
    intents: Sequence[ModuleType] = ()
    # Where this is false, the skill is left out.
    wanted: Callable[[Settings], object] = lambda settings: True
    # Yields its services, by type. It is entered and left off the event loop.
    open: Callable[[Settings, Clock, Events], AbstractContextManager[Services]] | None = None
    # Its services hold nothing of the household's, so that any dialogue may use them.
    public: bool = False
    # Background work, in the daemon alone. It returns at once.
    start: Callable[[Services], None] | None = None
    notices: Callable[[Settings, Services], NoticeSource] | None = None
    # What the model should know, given the request.
    context: Callable[[str, Services], str] | None = None
    panel: Panel | None = None
    # Its file in the data folder, for `robot doctor` to check and `robot replay` to copy.
    store: Layout | None = None
    # The words that it keeps in the data folder, for forgetting to reach.
    traces: Callable[[Path], WordKeeper] | None = None
    # Replies whose sound is made ahead of time, so that they start at once.
    frequent: Callable[[Locale], Sequence[str]] | None = None
    # What the household has named, such as timers and people, for the recogniser to expect.
    names: Callable[[Services], Iterable[str]] | None = None
    # The rest are used even if it is not `wanted`.
    # Its lines of `robot doctor`, by name.
    checks: Callable[[Settings], Mapping[str, Callable[[], Finding]]] = lambda settings: {}
    # Its questions in `robot init`.
    interview: Callable[[Settings], Answers] | None = None
    # Given an MCP server's name, all that it lists, and those of its tools that are allowed:
    # the tools to offer, so that none gets round the skill's rules.
    vet: Callable[[Settings, str, Collection[str], list[Tool]], list[Tool]] | None = None
    name: str = field(default="", repr=False)  # its folder's


@cache
def installed() -> Mapping[str, Skill]:
    return {name: named(module.SKILL, name) for name, module in skill_modules("skill").items()}


def wanted(settings: Settings) -> list[Skill]:
    return [skill for skill in installed().values() if skill.wanted(settings)]


def named(skill: Skill, name: str) -> Skill:
    return replace(skill, name=name, tools=[replace(tool, skill=name) for tool in skill.tools])
