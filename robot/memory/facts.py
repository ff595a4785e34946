"""Facts: which older one a new one replaces, and which ones answer a question."""

import re
from dataclasses import replace
from typing import NamedTuple

from robot.core.errors import ToolError
from robot.locales import Locale
from robot.memory import names
from robot.memory.items import Item, Kind
from robot.memory.store import Store
from robot.memory.tables import matching
from robot.memory.words import all_of, pattern, plain, terms

MAX_FACT_CHARS = 1000


class Subject(NamedTuple):
    """What a fact settles, such as ("placing", "car keys")."""

    form: str  # an entry of memory.yaml; empty for any other sentence, which settles only itself
    thing: str


def remember(store: Store, fact: Item, replaces: str = "") -> list[Item]:
    """Store `fact`, and return the same person's older facts that it has replaced."""
    fact = replace(fact, text=" ".join(fact.text.split()).rstrip(".。"))
    if not fact.text:
        raise ToolError(store.locale.say("memory.empty_fact"))
    if len(fact.text) > MAX_FACT_CHARS:
        raise ToolError(store.locale.say("memory.long_fact", limit=MAX_FACT_CHARS))
    corrected = _own(_holding(store, replaces), fact.speaker) if replaces else []
    if len(corrected) > 1:
        texts = "; ".join(old.text for old in corrected)
        raise ToolError(store.locale.say("memory.which_fact", facts=texts))
    outdated = list(dict.fromkeys(corrected + outdated_by(store, fact)))
    store.add([fact], outdating=outdated)
    return [old for old in outdated if plain(old.text) != plain(fact.text)]


def current(store: Store) -> list[Item]:
    """The facts that nothing has corrected, newest first."""
    return [fact for fact in reversed(store.all(Kind.FACT)) if not fact.outdated]


def outdated_by(store: Store, fact: Item) -> list[Item]:
    """The same person's facts that settle the same thing."""
    settled = subject(fact.text, store.locale)
    own = _own(current(store), fact.speaker)
    return [old for old in own if subject(old.text, store.locale) == settled]


def subject(text: str, locale: Locale) -> Subject:
    for form in ("placing", "habit", "naming"):
        found = pattern(locale, form).fullmatch(plain(text))
        thing = pattern(locale, "own").sub("", found["subject"]).strip() if found else ""
        if thing and not (form == "naming" and pattern(locale, "many_sided").search(thing)):
            return Subject(form, thing)
    return Subject("", plain(text))


def about(store: Store, topic: str, speaker: str) -> list[Item]:
    """The facts that mention `topic`, newest first. One person's "my" is not another's."""
    if not topic.strip():
        return current(store)
    found = _holding(store, topic)
    if not pattern(store.locale, "mine").search(plain(topic)):
        return found
    return _own(found, speaker) or [fact for fact in found if not fact.speaker or not speaker]


def answering(store: Store, topic: str, speaker: str) -> list[Item]:
    """Those facts about `topic` that say what or where it is."""
    if not terms(topic, store.locale):
        return []
    return [fact for fact in about(store, topic, speaker) if _answers(fact, topic, store.locale)]


def _answers(fact: Item, topic: str, locale: Locale) -> bool:
    topic, settled = plain(topic), subject(fact.text, locale)
    mine = pattern(locale, "mine").search(topic)
    if not settled.form:
        return bool(mine and re.search(rf"{re.escape(topic)}(?![a-z'の])", settled.thing))
    owner = pattern(locale, "owner").search(settled.thing)
    if mine and owner and owner[1] not in topic:  # "my name" is not "my dog's name"
        return False
    # Nor is "my car" "my car keys".
    asked, told = ([w.rstrip("s") for w in terms(t, locale)[-1:]] for t in (topic, settled.thing))
    return asked == told


def _holding(store: Store, topic: str) -> list[Item]:
    with store.file.read() as db:
        found = matching(db, all_of(topic, store.locale), Kind.FACT)
    return sorted(
        (f for f in found.values() if not f.outdated), key=lambda fact: fact.time, reverse=True
    )


def _own(facts: list[Item], speaker: str) -> list[Item]:
    return [fact for fact in facts if names.same(fact.speaker, speaker)]
