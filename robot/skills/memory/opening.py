"""Opening the memory, so that forgetting reaches whatever other skills keep."""

from contextlib import AbstractContextManager, closing

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.settings import Settings
from robot.kit.skill import installed
from robot.skills.memory.store import Store


def open_store(settings: Settings, clock: Clock, events: Events) -> AbstractContextManager[Store]:
    keepers = [skill.traces(settings.data_folder) for skill in installed().values() if skill.traces]
    return closing(Store(settings, clock, events, keepers))
