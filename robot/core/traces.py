"""Words that lie outside the memory's own file, and must go when they are forgotten."""

import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol

from robot.core.database import Database, Layout
from robot.core.errors import RobotError
from robot.core.events import Events, Part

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
    paths: Iterable[Path], layout: Layout, part: Part, work: Callable[[Database], None]
) -> list[Path]:
    """Do `work` on each store that is sound, and return the others."""
    missed = []
    for path in paths:
        try:
            if _is_empty(path) and _is_empty(path.with_name(f"{path.name}-wal")):
                continue
            with closing(Database(path.parent, layout, part, Events(), mends=False)) as database:
                database.verify()
                work(database)
        except (RobotError, OSError) as error:
            log.warning("Forgetting cannot reach %s: %s", path, error)
            missed.append(path)
    return missed


def _is_empty(path: Path) -> bool:
    return not (path.exists() and path.stat().st_size)
