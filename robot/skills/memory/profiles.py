"""People and their birthdays."""

from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text import names

MAX_NAME_CHARS = 100


def find(store: Store, name: str) -> Item | None:
    profiles = {profile.speaker: profile for profile in store.all(ItemKind.PROFILE)}
    return profiles.get(names.known_as(name, profiles) or "")
