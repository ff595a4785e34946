"""Choosing what to forget, and leaving no trace of it."""

from collections.abc import Collection
from sqlite3 import Connection

from robot.locales import Locale
from robot.locales.periods import Period
from robot.memory import names, vectors
from robot.memory.file import StoreFile
from robot.memory.items import Item, Kind
from robot.memory.tables import AMONG, listed, matching, select, speakers
from robot.memory.words import all_of, phrase, plain

Found = dict[int, Item]

_SHORTEST_QUOTE = 8  # a shorter text, such as "yes", occurs by chance
_OPENING_BYTES = 100


def chosen(db: Connection, topic: str, period: Period | None, locale: Locale) -> Found:
    """What holds every word of `topic`, or belongs to the person it names, within `period`."""
    if not topic:
        span = (period.start.timestamp(), period.end.timestamp()) if period else (-1e18, 1e18)
        return select(db, "epoch_s >= ? AND epoch_s < ?", *span)
    found = matching(db, all_of(topic, locale))
    for name in speakers(db):
        if names.same(name, topic):
            found |= select(db, "speaker = ?", name) | matching(db, phrase(name))
    return {n: item for n, item in found.items() if period is None or item.time in period}


def count(found: Found) -> int:
    """As a person counts: a turn is one item, and so is a fact with the turns that repeat it."""
    facts = [plain(item.text) for item in found.values() if item.kind is Kind.FACT]
    turns: dict[int, str] = {}
    for number, item in sorted(found.items()):
        if item.kind is Kind.MESSAGE:
            turn = number - (item.role == "assistant")
            turns[turn] = turns.get(turn, "") + plain(item.text)
    kept_apart = sum(item.kind is not Kind.MESSAGE for item in found.values())
    return kept_apart + sum(not any(fact in text for fact in facts) for text in turns.values())


def echoes(db: Connection, found: Found) -> Found:
    """The turns that hold these items or quote them. A reply often repeats what it answers."""
    messages = {number: item for number, item in found.items() if item.kind is Kind.MESSAGE}
    said = {(item.text, item.kind) for item in found.values() if item.role == "user"}
    for text, kind in said:
        if len(text.encode()) < _SHORTEST_QUOTE:
            continue
        if kind is Kind.MESSAGE:  # the robot may have quoted only its opening
            quotes = matching(db, phrase(opening(text)))
            messages |= {n: item for n, item in quotes.items() if item.role == "assistant"}
        else:
            messages |= matching(db, phrase(text), Kind.MESSAGE)
    for role, step in (("assistant", 1), ("user", -1)):
        beside = listed(number + step for number, item in messages.items() if item.role != role)
        messages |= select(db, f"number {AMONG} AND +kind = 'message' AND role = ?", beside, role)
    return messages


def opening(text: str) -> str:
    """The part of a message that the robot quotes when it sums up a day."""
    cut = text.encode()[:_OPENING_BYTES].decode(errors="ignore")  # as long to say in any script
    return cut if cut == text else cut.rsplit(" ", 1)[0]


def delete(db: Connection, numbers: Collection[int]) -> None:
    db.execute(f"DELETE FROM items WHERE number {AMONG}", (listed(numbers),))
    db.execute(f"DELETE FROM words WHERE rowid {AMONG}", (listed(numbers),))
    vectors.remove(db, numbers)


def erase(file: StoreFile, numbers: Collection[int]) -> None:
    with file.write() as db:
        delete(db, numbers)
        db.execute("UPDATE erasures SET made = made + 1")
    scrub(file)


def scrub(file: StoreFile) -> None:
    """Finish erasing, also after a crash or a full disk cut an earlier attempt short."""
    with file.read() as db:
        made, scrubbed = db.execute("SELECT made, scrubbed FROM erasures").fetchone()
    if made == scrubbed:
        return
    with file.write() as db:  # the word index keeps deleted words until it is merged
        db.execute("INSERT INTO words (words) VALUES ('optimize')")
    file.rewrite()
    with file.write() as db:
        db.execute("UPDATE erasures SET scrubbed = ?", (made,))
