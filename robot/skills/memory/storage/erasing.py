"""Deleting items, and leaving no trace of them."""

from collections.abc import Callable, Collection
from pathlib import Path
from sqlite3 import Connection

from robot.core.database import Database
from robot.core.kept import kept_copies
from robot.core.traces import visit
from robot.skills.memory.storage import vectors
from robot.skills.memory.storage.file import LAYOUT
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import AMONG, listed, matching, select
from robot.skills.memory.text.words import phrase

Found = dict[int, Item]
Chooser = Callable[[Connection], Found]

SHORTEST_QUOTE = 8  # in bytes; a shorter text, such as "yes", occurs by chance
_OPENING_BYTES = 100


def echoes(db: Connection, found: Found) -> Found:
    """The turns that hold these items or quote them. A reply often repeats what it answers."""
    messages = {number: item for number, item in found.items() if item.kind is ItemKind.MESSAGE}
    (stored,) = db.execute("SELECT count(*) FROM items WHERE kind = 'message'").fetchone()
    if len(messages) == stored:  # spares a search for each of them
        return messages
    said = {(item.text, item.kind) for item in found.values() if item.role == "user"}
    for text, kind in said:
        if len(text.encode()) < SHORTEST_QUOTE:
            continue
        if kind is ItemKind.MESSAGE:  # the robot may have quoted only its opening
            quotes = matching(db, phrase(opening(text)))
            messages |= {n: item for n, item in quotes.items() if item.role == "assistant"}
        else:
            messages |= matching(db, phrase(text), ItemKind.MESSAGE)
    return with_other_halves(db, messages)


def with_other_halves(db: Connection, found: Found) -> Found:
    """The messages among `found`, each with its request or its reply."""
    messages = {number: item for number, item in found.items() if item.kind is ItemKind.MESSAGE}
    for role, step in (("assistant", 1), ("user", -1)):
        beside = listed(number + step for number, item in messages.items() if item.role != role)
        messages |= select(db, f"number {AMONG} AND +kind = 'message' AND role = ?", beside, role)
    return messages


def turn_number(item: Item) -> int:
    """A reply's is that of its request."""
    return item.number - (item.role == "assistant")


def opening(text: str) -> str:
    """The part of a message that the robot quotes when it sums up a day."""
    cut = text.encode()[:_OPENING_BYTES].decode(errors="ignore")  # as long to say in any script
    return cut if cut == text else cut.rsplit(" ", 1)[0]


def delete(db: Connection, numbers: Collection[int]) -> None:
    db.execute(f"DELETE FROM items WHERE number {AMONG}", (listed(numbers),))
    db.execute(f"DELETE FROM words WHERE rowid {AMONG}", (listed(numbers),))
    vectors.remove(db, numbers)
    db.execute("UPDATE erasures SET made = made + 1")


def erase_from_copies(store: Path, choose: Chooser) -> list[Path]:
    """Returns the kept copies that could not be reached."""

    def erase_from(copy: Database) -> None:
        with copy.write() as db:
            if found := choose(db):
                delete(db, found)
        scrub(copy)

    return visit(kept_copies(store), LAYOUT, "memory", erase_from)


def scrub(file: Database) -> None:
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
