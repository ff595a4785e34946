"""The memory's file: how it is salvaged, and what is said when it cannot be used."""

from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from robot.core.database import Database, Layout, Row
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.language import Locale
from robot.skills.memory.refusal import Refusal
from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.storage.tables import FILE_NAME, MIGRATIONS, SIGNATURE, each, index_words


def _check_item(row: Row) -> None:
    ItemKind(row["kind"])
    datetime.fromisoformat(row["time"])
    if not abs(row["epoch_s"]) < 1e12:
        raise ValueError("no such time")


def _index_anew(db: Connection) -> None:
    for number, item in each(db, "1"):
        index_words(db, number, item)


LAYOUT = Layout(
    FILE_NAME,
    SIGNATURE,
    MIGRATIONS,
    checks={"items": _check_item},
    derived=("vectors", "signs", "erasures"),
    rebuild=_index_anew,
)


class Unavailable(Refusal):
    """Its message is a sentence to speak. Its `__cause__` has the cause and the cure."""


class StoreFile(Database):
    def __init__(self, folder: Path, events: Events, locale: Locale) -> None:
        super().__init__(folder, LAYOUT, "memory", events)
        self._locale = locale

    def refusal(self, purpose: str, fault: RobotError) -> RobotError:
        return Unavailable(self._locale, f"cannot_{purpose}")
