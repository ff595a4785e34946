"""Words that lie outside the memory's own file, and must go when they are forgotten."""

import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol

from robot.core.database import Database, Layout
from robot.core.database.access import beside, size_of
from robot.core.errors import RobotError
from robot.core.events import Events

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trace:
    text: str
    time: datetime
    in_use: bool = False  # as the label of a reminder that has yet to ring: it stays
    likeness: bool = False  # a person's voice or face, whose `text` is their name


class WordKeeper(Protocol):
    """Something else that keeps words. Neither method raises for a bad file."""

    def traces(self) -> list[Trace]: ...

    def erase(self, traces: Collection[Trace]) -> list[Path]:
        """Erase these, and what is left of anything deleted before. Returns the files missed."""


def visit(
    paths: Iterable[Path], layout: Layout, part: str, work: Callable[[Database], None]
) -> list[Path]:
    """Do `work` on each store that is sound. Returns the others, which are left as they are."""
    missed = []
    for path in paths:
        try:
            if size_of(path) or size_of(beside(path, "-wal")):
                with closing(Database(path.parent, layout, part, Events(), mends=False)) as store:
                    store.verify()
                    work(store)
        except (RobotError, OSError) as error:
            log.warning("Forgetting cannot reach a file: %s", error)
            missed.append(path)
    return missed
