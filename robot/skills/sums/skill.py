from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.skills.sums import intents, tools
from robot.skills.sums.reading import read


@contextmanager
def compile_patterns(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    """Or the first request, whatever it is, would wait for them."""
    read(settings.language, "1 + 1")
    yield {}


SKILL = Skill(tools=[tools.calculate], intents=[intents], open=compile_patterns)
