"""Which items a request to forget means."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from sqlite3 import Connection

from robot.core.services import Asker
from robot.skills.memory.forgetting.topic import Topic
from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.erasing import Found
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import matching, select, speakers
from robot.skills.memory.text import names
from robot.skills.memory.text.periods import Period
from robot.skills.memory.text.words import plain, says

_STORING_TOOL = "remember"


def chosen(db: Connection, words: str, period: Period | None, speaker: str) -> list[Item]:
    """A topic, a period, a topic within a period or, given neither, everything."""
    if not words:
        span = (period.start.timestamp(), period.end.timestamp()) if period else (-1e18, 1e18)
        return list(select(db, "epoch_s >= ? AND epoch_s < ?", *span).values())
    topic = Topic(words)
    found = _holding(db, topic) | _of_people(db, topic)
    items = [item for item in found.values() if period is None or item.time in period]
    if says("mine", topic.text):
        items = _own(items, speaker)
    restated = [item for item in _facts(items) if topic.restates(item.text)]
    return restated or items


def is_named_exactly(item: Item, topic: Topic, speaker: str) -> bool:
    if item.kind is ItemKind.PROFILE:
        return names.same(item.speaker, topic.text)
    personal = says("mine", topic.text) or says("mine", item.text)
    if personal and not names.same(item.speaker, speaker):
        return False
    return topic.restates(item.text) or (
        item.kind is ItemKind.FACT and topic.is_subject_of(item.text)
    )


def last_turn(db: Connection, began: datetime) -> list[Item]:
    """It is known by its very moment, so a turn of another dialogue is never taken for it."""
    newest = "kind = 'message' AND role = 'user' AND epoch_s = ? ORDER BY number DESC LIMIT 1"
    heard = select(db, newest, began.timestamp())
    return list(erasing.with_other_halves(db, heard).values())


def just_stored(db: Connection, asker: Asker) -> tuple[list[Item], list[Item]]:
    """The facts that the last exchange stored, and those that they made outdated."""
    calls = [call for call in asker.last_calls if call.name == _STORING_TOOL]
    told = set(_texts([[call.arguments, call.result] for call in calls]))
    facts = [
        f for f in select(db, "kind = 'fact' ORDER BY number").values() if _key(f.text) in told
    ]
    began = asker.last_exchange or asker.now
    new = {_key(f.text): f for f in facts if f.time >= began and not f.outdated}
    corrected = {_key(f.text): f for f in facts if f.outdated and _key(f.text) not in new}
    return list(new.values()), list(corrected.values()) if new else []


def just_mentioned(db: Connection, asker: Asker, turn: Iterable[Item]) -> list[Item]:
    """The facts and profiles that the last exchange looked up, or quoted."""
    results = set(_texts([call.result for call in asker.last_calls]))
    said = plain(" ".join(item.text for item in turn))

    def is_mentioned(item: Item) -> bool:
        if item.kind is ItemKind.PROFILE:
            return {_key(item.speaker), item.text} <= results
        quotable = len(item.text.encode()) >= erasing.SHORTEST_QUOTE and not item.outdated
        return _key(item.text) in results or (quotable and _key(item.text) in said)

    return list(filter(is_mentioned, select(db, "kind IN ('fact', 'profile')").values()))


def _holding(db: Connection, topic: Topic) -> Found:
    found = {
        number: item
        for number, item in matching(db, topic.expression).items()
        if topic.is_in(
            f"{item.speaker} {item.text}" if item.kind is ItemKind.PROFILE else item.text
        )
    }
    return found | erasing.with_other_halves(db, found)


def _of_people(db: Connection, topic: Topic) -> Found:
    """All of the person whom the topic names; for "Sarah's glasses", Sarah's "my glasses"."""
    found: Found = {}
    people = speakers(db)
    for name in people:
        if names.same(name, topic.text):
            found |= select(db, "speaker = ?", name) | _holding(db, Topic(name))
    for name, spelling in names.mentioned(topic.text, people).items():
        thing = Topic(names.written(spelling).sub(" ", topic.text))
        found |= {
            number: item
            for number, item in (_holding(db, thing) if thing.words else {}).items()
            if item.speaker == name and says("mine", item.text)
        }
    return found


def _own(items: list[Item], speaker: str) -> list[Item]:
    """The speaker's. Failing any fact of theirs, also those that could be theirs."""
    askers = {item.number: item.speaker for item in items if item.role == "user"}

    def owner(item: Item) -> str:
        return askers.get(erasing.turn_number(item), "")

    own = [item for item in items if names.same(owner(item), speaker)]
    if _facts(own):
        return own
    return own + [item for item in items if bool(owner(item)) != bool(speaker)]


def _facts(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.kind is ItemKind.FACT]


def _texts(data: object) -> Iterator[str]:
    match data:
        case str():
            yield _key(data)
        case dict():
            yield from _texts(list(data.values()))
        case list():
            for part in data:
                yield from _texts(part)


def _key(text: str) -> str:
    return plain(text).rstrip(".。")
