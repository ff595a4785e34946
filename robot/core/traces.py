"""Words that lie outside the memory's own file, and must go when they are forgotten."""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol

from robot.core.database import Damaged, Database, Migration
from robot.core.errors import RobotError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trace:
    text: str
    time: datetime
    in_use: bool = False  # as the label of a reminder that has yet to ring: it stays


class WordKeeper(Protocol):
    """Something else that keeps words. Neither method raises for a bad file."""

    def traces(self) -> list[Trace]: ...

    def erase(self, traces: Collection[Trace]) -> list[Path]:
        """Erase these, and what is left of anything deleted before. Returns the files missed."""


def visit(
    paths: Iterable[Path],
    signature: bytes,
    migrations: Sequence[Migration],
    work: Callable[[Database], None],
) -> list[Path]:
    """Do `work` on each store that is sound, and return the others."""
    missed = []
    for path in paths:
        try:
            if _is_empty(path):  # opening it would delete the log, which may be all that is left
                if not _is_empty(path.with_name(f"{path.name}-wal")):
                    raise Damaged(path)
                continue
            with closing(Database(path, signature, migrations)) as database:
                database.verify()
                work(database)
        except (RobotError, OSError) as error:
            log.warning("Forgetting cannot reach %s: %s", path, error)
            missed.append(path)
    return missed


def rewrite(database: Database) -> None:
    """Leave no copy of a deleted row, in a page's slack, a free page or the WAL."""
    database.run("VACUUM")
    if database.run("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
        raise RobotError("Another program is reading it. Close that program, and ask again.")


def _is_empty(path: Path) -> bool:
    return not (path.exists() and path.stat().st_size)
