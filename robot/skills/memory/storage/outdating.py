"""Setting a corrected fact aside, and bringing it back. Neither erases anything."""

from collections.abc import Iterable
from sqlite3 import Connection

from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.items import Item
from robot.skills.memory.storage.tables import AMONG, listed, select


def outdate(db: Connection, facts: Iterable[Item]) -> None:
    """The turns that told these facts stay too, but are no longer recalled."""
    if not (found := select(db, f"id {AMONG}", listed(fact.id for fact in facts))):
        return
    db.execute(f"UPDATE items SET outdated = 1 WHERE number {AMONG}", (listed(found),))
    turns = listed(erasing.echoes(db, found))
    db.execute(f"UPDATE items SET recallable = 0 WHERE number {AMONG}", (turns,))
    db.execute(
        "UPDATE words SET other = coalesce(other, recallable), recallable = NULL"
        f" WHERE rowid {AMONG}",
        (turns,),
    )


def bring_back(db: Connection, facts: Iterable[Item]) -> None:
    ids = listed(fact.id for fact in facts)
    db.execute(f"UPDATE items SET outdated = 0 WHERE id {AMONG}", (ids,))
