"""Takes back one change, from the schedule as it then is, and says what that did."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from robot.core.errors import RobotError, ToolError
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.timers.entries import Entry
from robot.skills.timers.phrases import MOST_SPOKEN, say_names, say_status
from robot.skills.timers.rows import Row
from robot.skills.timers.schedule import Changed, Schedule

Undo = Callable[[], str]


@dataclass(frozen=True)
class Unsetting:
    """The undo of a setting, by which a later "cancel it" knows it for one."""

    undo: Undo

    def __call__(self) -> str:
        return self.undo()


@dataclass(frozen=True)
class Undoing:
    schedule: Schedule
    locale: Locale

    def setting(self, entries: Sequence[Entry]) -> Undo:
        def cancel() -> str:
            before = self.schedule.read()
            ids = {row["id"] for row in self.schedule.take([entry.id for entry in entries])}
            return self._name("cancelled", [entry for entry in before if entry.id in ids])

        return Unsetting(self._spoken(cancel))

    def cancelling(self, taken: Sequence[Row], day: date | None) -> Undo:
        def put_back() -> str:
            back = self.schedule.put_back(taken, day)
            told = [entry for entry in back if entry.length_s or entry.left_s <= 0]
            told.sort(key=lambda entry: entry.left_s)
            statuses = map(self._status, told[:MOST_SPOKEN])
            return say_sentences(self.locale, [self._name("brought_back", back), *statuses])

        return self._spoken(put_back)

    def extending(self, id: int, added_s: float) -> Undo:
        return self._spoken(lambda: self._status(self.schedule.extend(id, -added_s)))

    def changing(self, changes: Sequence[Changed]) -> Undo:
        def revert() -> str:
            back = [self.schedule.revert(entry.id, before) for entry, before in changes]
            return say_sentences(self.locale, [self._status(entry) for entry in back[:MOST_SPOKEN]])

        return self._spoken(revert)

    def _spoken(self, act: Undo) -> Undo:
        """`act` says nothing if its entry has gone."""

        def undo() -> str:
            try:
                return say_sentences(self.locale, [act() or self.locale.say("timers.already_gone")])
            except RobotError as error:
                raise ToolError(self.locale.say("timers.broken")) from error

        return undo

    def _name(self, key: str, entries: Sequence[Entry]) -> str:
        names = say_names(self.locale, entries, self._today())
        return names and self.locale.say(f"timers.{key}", names=names)

    def _status(self, entry: Entry | None) -> str:
        return say_status(self.locale, entry, self._today()) if entry else ""

    def _today(self) -> date:
        return self.schedule.clock.now().astimezone(self.schedule.zone).date()
