"""The memory as a user's own tool sees it."""

from robot.core.clocks import Clock
from robot.skills.memory.facts import keeping
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store


class UserMemory:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def remember(self, fact: str) -> None:
        now = self._clock.now().astimezone(self._store.zone)
        keeping.remember(self._store, Item(ItemKind.FACT, now, fact))

    def search(self, query: str, limit: int = 5) -> list[str]:
        return [item.text for item in self._store.search(query, limit)]
