"""People: their profiles, and who is speaking."""

import threading
from contextlib import suppress
from datetime import date

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in, tool
from robot.language import Locale
from robot.language.wording import say_date
from robot.skills.memory import profiles
from robot.skills.memory.refusal import refusing_in_the_askers_language
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text import names

_adding = threading.Lock()  # the model may add the same name twice, in parallel


@built_in(stores=True)
@refusing_in_the_askers_language
def add_profile(store: Store, asker: Asker, locale: Locale, name: str, birthday: str) -> Answer:
    """Save a new person. `birthday` is YYYY-MM-DD, or the part known."""
    name, birthday = _checked(name, locale), birthday.strip()
    if not 0 < len(birthday) <= profiles.MAX_NAME_CHARS:
        raise ToolError(locale.say("memory.no_birthday", name=name))
    with _adding:
        if known := profiles.find(store, name):
            raise ToolError(locale.say("memory.profile_exists", name=known.speaker))
        store.add([Item(ItemKind.PROFILE, asker.now, birthday, name)])
    return Answer(
        {"name": name, "birthday": birthday}, locale.say("memory.profile_added", name=name)
    )


@tool
@refusing_in_the_askers_language
def get_profile(store: Store, asker: Asker, locale: Locale, name: str) -> Answer:
    """Look up a person's birthday."""
    if not (profile := profiles.find(store, name)):
        raise ToolError(locale.say("memory.no_profile", name=names.bare(name)))
    birthday = profile.text
    with suppress(ValueError):  # any other spelling is said as it was given
        birthday = say_date(locale, date.fromisoformat(birthday))
    return Answer(
        {"name": profile.speaker, "birthday": profile.text},
        locale.say("memory.birthday", name=profile.speaker, birthday=birthday),
    )


@built_in(trivial=True)
@refusing_in_the_askers_language
def set_speaker(store: Store, locale: Locale, name: str) -> Answer:
    """Note who is speaking, when they give their name."""
    name = _checked(name, locale)
    name = names.known_as(name, store.speakers()) or name
    return Answer({"speaker": name}, locale.say("memory.hello", name=name), speaker=name)


@built_in(trivial=True, harmless=True, for_model=False)
def drop_speaker(name: str) -> Answer:
    """Stop taking the speaker for this person."""
    return Answer({"not_speaker": name}, not_speaker=name)


def _checked(name: str, locale: Locale) -> str:
    if not 0 < len(name := names.bare(name)) <= profiles.MAX_NAME_CHARS:
        raise ToolError(locale.say("memory.bad_name", limit=profiles.MAX_NAME_CHARS))
    return name
