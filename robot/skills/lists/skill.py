from collections.abc import Iterator
from contextlib import closing, contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.skills.lists import follow_ups, intents, tools
from robot.skills.lists.file import LAYOUT
from robot.skills.lists.panel import PANEL
from robot.skills.lists.store import Lists
from robot.skills.lists.traces import ItemTraces


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    with closing(Lists(settings.data_folder, clock, events)) as lists:
        yield {Lists: lists}


def _names(services: Services) -> list[str]:
    lists: Lists = services[Lists]
    with lists.read() as sheet:
        return sheet.names()


SKILL = Skill(
    tools=[
        tools.change_list,
        tools.move_to_list,
        tools.read_list,
        tools.count_list,
        tools.name_lists,
    ],
    intents=[intents, follow_ups],
    open=_open,
    panel=PANEL,
    store=LAYOUT,
    traces=ItemTraces,
    names=_names,
)
