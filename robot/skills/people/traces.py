"""Erasing people from people.db and its kept copies, for this skill and for forgetting."""

from collections.abc import Callable, Collection
from pathlib import Path

from robot.core.database import Database
from robot.core.kept import kept_copies
from robot.core.traces import Trace, visit
from robot.skills.people.store import LAYOUT, People, Sample


class PeopleTraces:
    def __init__(self, folder: Path) -> None:
        self._path = folder / LAYOUT.file_name

    def traces(self) -> list[Trace]:
        found: list[Sample] = []
        self._visit(lambda file: found.extend(People(file).samples()))
        return [_trace(sample) for sample in found]

    def erase(self, traces: Collection[Trace]) -> list[Path]:
        return self.erase_where(lambda sample: _trace(sample) in traces)

    def erase_where(self, goes: Callable[[Sample], bool]) -> list[Path]:
        """Returns the files that it could not reach."""

        def erase_from(file: Database) -> None:
            people = People(file)
            people.erase([sample.id for sample in people.samples() if goes(sample)])

        return self._visit(erase_from)

    def _visit(self, work: Callable[[Database], None]) -> list[Path]:
        return visit([self._path, *kept_copies(self._path)], LAYOUT, "people", work)


def _trace(sample: Sample) -> Trace:
    return Trace(sample.name, sample.added, likeness=True)
