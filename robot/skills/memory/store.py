"""The one door to the memory, for the mind, the tools, the page and the command line."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Service
from robot.core.settings import Settings
from robot.core.traces import WordKeeper
from robot.core.write_queue import WriteQueue
from robot.kit.journal import Exchange
from robot.language import Locale
from robot.skills.memory.forgetting.eraser import Eraser
from robot.skills.memory.forgetting.expiry import Expiry, oldest_kept
from robot.skills.memory.search.ranking import Hit, search
from robot.skills.memory.settings import MemorySettings
from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.file import StoreFile, Unavailable
from robot.skills.memory.storage.items import Item, ItemKind, messages_of
from robot.skills.memory.storage.meanings import Meanings
from robot.skills.memory.storage.outdating import bring_back, outdate
from robot.skills.memory.storage.tables import insert, matching, select, speakers
from robot.skills.memory.storage.upkeep import Upkeep
from robot.skills.memory.text import household, phrases
from robot.skills.memory.text.languages import locales_of
from robot.skills.memory.text.periods import Dated, Period, find_periods
from robot.skills.memory.text.words import phrase, terms

CONVERSATION_LASTS = timedelta(hours=6)  # older turns come back only by being recalled
CLOCK_SLACK = timedelta(hours=1)  # a Pi boots with the time that it last saved
MAX_QUERY_CHARS = 2000


class Store(Service):
    """As the `Journal` it never raises. The rest raises `Unavailable` for a bad file or disk."""

    def __init__(
        self, settings: Settings, clock: Clock, events: Events, keepers: Sequence[WordKeeper] = ()
    ) -> None:
        """Forgetting also reaches the `keepers`."""
        self.settings = settings.table(MemorySettings)
        self.locale = Locale(settings.language)  # for a refusal that has no asker
        self.file = StoreFile(settings.data_folder, events, self.locale)
        self.meanings = Meanings(self.file, settings.language)
        self.zone = settings.zone
        self.eraser = Eraser(self.file, self.locale, keepers)
        self._clock = clock
        self._writes = WriteQueue()
        self._expiry = Expiry(self.file, clock)
        self._upkeep = Upkeep(self.file, self.meanings, self.tidy, clock)
        with suppress(Unavailable):
            erasing.scrub(self.file)

    def now(self) -> datetime:
        return self._clock.now().astimezone(self.zone)

    def record(self, exchange: Exchange) -> None:
        if self.settings.record:
            self._writes.put(lambda: self._record(exchange))

    def flush(self) -> None:
        self._writes.flush()

    def knows(self, speaker: str) -> bool:
        with suppress(Unavailable):
            return speaker in self.speakers()
        return True

    def recent(self, limit: int) -> list[Exchange]:
        """The conversation to carry on, oldest first."""
        now = self.now()
        span = (now - CONVERSATION_LASTS).timestamp(), (now + CLOCK_SLACK).timestamp()
        newest = "kind = 'message' AND epoch_s BETWEEN ? AND ? ORDER BY epoch_s DESC, number DESC"
        with suppress(Unavailable), self.file.read() as db:
            messages = select(db, f"{newest} LIMIT ?", *span, limit * 2)
            return _paired(reversed(messages.values()))[-limit:]
        return []

    def erasures(self) -> int:
        """Changes whenever any process forgets anything."""
        with suppress(Unavailable), self.file.read() as db:
            return int(db.execute("SELECT made FROM erasures").fetchone()[0])
        return 0

    def add(
        self, items: Iterable[Item], outdating: Iterable[Item] = (), restoring: Iterable[Item] = ()
    ) -> None:
        """On the disk when this returns."""
        self._upkeep.give_way()
        with self.file.write() as db:
            outdate(db, outdating)
            bring_back(db, restoring)
            for item in items:
                insert(db, item)

    def all(self, kind: ItemKind) -> list[Item]:
        """Every fact, or every profile, oldest first."""
        with self.file.read() as db:
            return list(select(db, "kind = ? ORDER BY epoch_s, number", kind).values())

    def speakers(self) -> list[str]:
        """Everyone who has given their name or has a profile."""
        with self.file.read() as db:
            return speakers(db)

    def dates_in(self, text: str, now: datetime) -> Dated:
        text, day_first = text[:MAX_QUERY_CHARS], self.settings.day_first
        readings = [find_periods(text, now, locale, day_first) for locale in locales_of(text)]
        return next((dated for dated in readings if dated.periods), readings[0])

    def period(self, text: str, now: datetime) -> Period | None:
        """The one day or period that `text` names."""
        periods = self.dates_in(text, now).periods
        return periods[0] if len(periods) == 1 else None

    def search(self, text: str, limit: int = 10) -> list[Item]:
        """The items that best match the words, the meaning and the dates of `text`."""
        dated = self.dates_in(text, self.now())
        if dated.periods or terms(dated.rest):
            return [hit.item for hit in self.rank(dated)[:limit]]
        with self.file.read() as db:  # "The Who" has no telling word, so it is taken as written
            return list(matching(db, f"recallable: {phrase(dated.rest)}", newest=limit).values())

    def rank(self, query: Dated) -> list[Hit]:
        self._upkeep.give_way()
        return search(self.file, self.meanings, query, self.dates_in)

    def forget(self, topic: str = "", period: Period | None = None) -> None:
        """Erase, unasked, all that `Eraser.plan` finds."""
        self.eraser.erase(self.eraser.plan(topic, period))

    def tidy(self) -> None:
        """Apply `keep_days`, and finish any erasing that was cut short."""
        with suppress(Unavailable):  # it has been reported, and the next round tries again
            if self.settings.keep_days:
                self._expiry.expire(self.settings.keep_days, self.now())
            erasing.scrub(self.file)

    def start_indexing(self) -> None:
        phrases.prepare(self.locale.language)  # these compile what a turn would wait for
        household.respelt("")
        self._upkeep.start()

    def close(self) -> None:
        self._upkeep.stop()
        self.flush()
        self.file.close()

    def oldest_kept(self) -> datetime | None:
        days = self.settings.keep_days
        return oldest_kept(self.now(), days) if days else None

    def _record(self, exchange: Exchange) -> None:
        with suppress(Unavailable):  # it has been reported
            self.add(messages_of(exchange))


def _paired(messages: Iterable[Item]) -> list[Exchange]:
    turns: list[list[Item]] = []
    for message in messages:
        if message.role == "user":
            turns.append([message])
        elif turns:
            turns[-1].append(message)
    return [
        Exchange(
            heard.time,
            heard.speaker,
            heard.text,
            " ".join(reply.text for reply in replies),
            heard.recallable,
        )
        for heard, *replies in turns
    ]
