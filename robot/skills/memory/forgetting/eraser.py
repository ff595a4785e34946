"""Forgetting in two steps: plan what would go, then erase just that, wherever it is kept."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from uuid import uuid4

from robot.core.database import Database
from robot.core.kept import SIDE_FILES, kept_copies
from robot.core.services import Asker
from robot.core.traces import WordKeeper, visit
from robot.language import Locale
from robot.skills.memory.forgetting import choosing
from robot.skills.memory.forgetting.plan import Plan
from robot.skills.memory.forgetting.topic import Topic
from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.file import LAYOUT, StoreFile, Unavailable
from robot.skills.memory.storage.items import Item
from robot.skills.memory.storage.outdating import bring_back
from robot.skills.memory.storage.tables import AMONG, listed, select
from robot.skills.memory.text.periods import Period

log = logging.getLogger(__name__)

MOST_OFFERS = 8


class Eraser:
    def __init__(self, file: StoreFile, locale: Locale, keepers: Sequence[WordKeeper]) -> None:
        self._file = file
        self._locale = locale
        self._keepers = keepers
        self._offers: dict[str, Plan] = {}

    def plan(self, words: str = "", period: Period | None = None, speaker: str = "") -> Plan:
        """For a topic, a period, a topic within a period or, given neither, everything."""
        topic = Topic(words)
        traces = [
            trace
            for keeper in self._keepers
            for trace in keeper.traces()
            if topic.is_in(trace.text) and (period is None or trace.time in period)
        ]
        plan = Plan(
            items=self._everywhere(lambda db: choosing.chosen(db, words, period, speaker)),
            labels=tuple(dict.fromkeys(trace for trace in traces if not trace.in_use)),
            staying=sum(trace.in_use for trace in traces),
            period=period,
            copies=() if words or period else tuple(kept_copies(self._file.path)),
        )
        exact = plan.count == 1 and any(
            choosing.is_named_exactly(item, topic, speaker) for item in plan.facts or plan.items
        )
        return replace(plan, exact=exact and bool(words))

    def plan_last_exchange(self, asker: Asker) -> Plan:
        """With the facts that it stored. Those that it only read out need a yes."""
        if not asker.last_exchange:
            return Plan()
        with self._file.read() as db:
            turn = choosing.last_turn(db, asker.last_exchange)
            stored, corrected = choosing.just_stored(db, asker)
            read_out = [] if stored else choosing.just_mentioned(db, asker, turn)
        return Plan(
            items=(*turn, *stored, *read_out),
            unrecorded=not (turn or stored or read_out),
            corrected=tuple(corrected),
            exact=not read_out and len(stored) <= 1,
        )

    def plan_item(self, id: str) -> Plan:
        with self._file.read() as db:
            return Plan(items=tuple(select(db, "id = ?", id).values()), exact=True)

    def offer(self, plan: Plan) -> str:
        """Hold a plan while the person is asked. Returns the ticket that `accepted` takes."""
        ticket = uuid4().hex
        self._offers = dict([*self._offers.items(), (ticket, plan)][-MOST_OFFERS:])
        return ticket

    def accepted(self, ticket: str) -> Plan | None:
        return self._offers.pop(ticket, None)

    def erase(self, plan: Plan) -> Plan:
        """Carry out a plan, and return what really went. Turns that quote its items go too."""
        ids = listed(item.id for item in plan.items)

        def remaining(db: Connection) -> erasing.Found:
            return select(db, f"id {AMONG}", ids)

        def doomed(db: Connection) -> erasing.Found:
            found = remaining(db)
            return found | erasing.echoes(db, found)

        went = self._everywhere(lambda db: remaining(db).values())
        # The memory's own file is last, so that a failure leaves something to ask for again.
        missed = [path for keeper in self._keepers for path in keeper.erase(plan.labels)]
        missed += [copy for copy in plan.copies if not _deleted(copy)]
        missed += erasing.erase_from_copies(self._file.path, doomed)
        if plan:
            self._erase_here(doomed, plan.corrected)
        return replace(plan, items=went, missed=tuple(dict.fromkeys(missed)))

    def _erase_here(self, doomed: erasing.Chooser, corrected: Sequence[Item]) -> None:
        try:
            with self._file.write() as db:
                erasing.delete(db, doomed(db))
                bring_back(db, corrected)
            erasing.scrub(self._file)
        except Unavailable as error:
            raise Unavailable(self._locale, "cannot_erase") from error.__cause__

    def _everywhere(self, choose: Callable[[Connection], Iterable[Item]]) -> tuple[Item, ...]:
        with self._file.read() as db:
            found = {item.id: item for item in choose(db)}

        def add_from(copy: Database) -> None:
            with copy.read() as db:
                for item in choose(db):
                    found.setdefault(item.id, item)

        visit(kept_copies(self._file.path), LAYOUT, "memory", add_from)
        return tuple(found.values())


def _deleted(copy: Path) -> bool:
    try:
        for ending in (*SIDE_FILES, ""):
            copy.with_name(copy.name + ending).unlink(missing_ok=True)
    except OSError as error:
        log.warning("Forgetting cannot delete %s: %s", copy, error.strerror)
        return False
    return True
