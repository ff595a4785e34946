from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Asker, Memory, Services
from robot.core.settings import Settings
from robot.kit.journal import Journal
from robot.kit.skill import Skill
from robot.skills.memory.intents import facts, follow_ups, forgetting, looking_up, people
from robot.skills.memory.opening import open_store
from robot.skills.memory.panel import PANEL
from robot.skills.memory.recall import recall
from robot.skills.memory.storage.file import LAYOUT
from robot.skills.memory.store import Store
from robot.skills.memory.tools.facts import list_facts, recall_past_chats, remember
from robot.skills.memory.tools.forgetting import forget
from robot.skills.memory.tools.profiles import add_profile, drop_speaker, get_profile, set_speaker
from robot.skills.memory.user import UserMemory


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    with open_store(settings, clock, events) as store:
        store.tidy()
        yield {Store: store, Journal: store, Memory: UserMemory(store, clock)}


def _recalled(text: str, services: Services) -> str:
    store = services.get(Store)
    return recall(store, text, services[Asker]) if store else ""


SKILL = Skill(
    tools=[
        recall_past_chats,
        remember,
        list_facts,
        forget,
        add_profile,
        get_profile,
        set_speaker,
        drop_speaker,
    ],
    intents=[facts, looking_up, follow_ups, forgetting, people],
    open=_open,
    start=lambda services: services[Store].start_indexing(),
    context=_recalled,
    panel=PANEL,
    store=LAYOUT,
    names=lambda services: services[Store].speakers(),
)
