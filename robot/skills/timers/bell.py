"""Decides what the daemon should ring now."""

import math
import threading
from contextlib import suppress
from dataclasses import dataclass, field

from robot.core.errors import RobotError
from robot.core.notices import Ending, Notice
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.timers.entries import Entry
from robot.skills.timers.phrases import MOST_SPOKEN, say_entry
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.settings import TimerSettings

WAIT_FOR_THE_CLOCK_S = 120
MISSED_AFTER_S = 10 * 60
JUMP_S = 60  # an alarm that a smaller step passes over is still worth ringing
MARK_EVERY_S = 20  # so that a long ring has always just rung


@dataclass(frozen=True)
class Ring(Notice):
    ids: frozenset[int] = frozenset()
    entries: tuple[Entry, ...] = field(default=(), compare=False)


class Bell:
    """The timers' `NoticeSource`. Only the daemon has one. The schedule reports its own faults."""

    def __init__(
        self, schedule: Schedule, locale: Locale, settings: TimerSettings | None = None
    ) -> None:
        self._settings = settings or TimerSettings()
        self._schedule = schedule
        self._locale = locale
        self._clock = schedule.clock
        self._lock = threading.Lock()
        self._started = self._steady_since = self._looked = self._clock.monotonic()
        self._offset_s = self._clock.now().timestamp() - self._started
        self._warned = False
        self._unsaved: list[Entry] = []  # heard, but the disk would not take that down
        self._ringing: Ring | None = None
        self._marked: Ring | None = None  # what the schedule would snooze
        self._marked_at = -math.inf

    def due(self) -> Ring | None:
        """What to ring. It comes again until `rang`, and turns into "you missed" if left long."""
        with self._lock:
            self._watch_the_calendar()
            self._save()
            with suppress(RobotError):
                self._follow_the_ring()
            if self._ringing:
                return self._ringing
            due = self._due(self._schedule.entries())
            warn = self._schedule.host.clock_is_doubtful() and not self._warned
            return self._ring(due, warn) if due else None

    def began(self, notice: Notice) -> None:
        if isinstance(notice, Ring) and notice.insistent:
            with self._lock, suppress(RobotError):
                self._ringing, self._marked = notice, None
                self._mark(notice)

    def ended(self, notice: Notice, ending: Ending) -> None:
        self._ringing = None
        if isinstance(notice, Ring) and ending is not Ending.UNHEARD:
            self.rang(notice)

    def rang(self, ring: Ring) -> None:
        """It was heard, or dismissed."""
        with self._lock:
            self._finish(ring)

    def _finish(self, ring: Ring) -> None:
        self._ringing = self._marked = None
        self._warned |= self._locale.say("timers.clock_may_be_wrong") in ring.sentence
        self._unsaved += ring.entries
        self._save()

    def _due(self, entries: list[Entry]) -> list[Entry]:
        doubtful = self._schedule.host.clock_is_doubtful()
        holding = doubtful and self._looked - self._started < WAIT_FOR_THE_CLOCK_S
        heard = {entry.id for entry in self._unsaved}
        return [
            entry
            for entry in entries
            if entry.left_s <= 0 and entry.id not in heard
            if not (holding and entry.by_calendar)
        ]

    def _follow_the_ring(self) -> None:
        """Any process may snooze it, cancel it or give it more time."""
        if self._marked and self._was_snoozed(self._marked):
            self._finish(self._marked)
            self._schedule.mark_rung([])  # so that it is not snoozed twice
        if not (ring := self._ringing):
            return
        due = self._due(self._schedule.read())
        joining = [e for e in due if e.id not in ring.ids and not self._was_missed(e)]
        if ring.ids - {entry.id for entry in due} or (joining and len(ring.ids) < MOST_SPOKEN):
            self._ringing = None
        elif self._looked - self._marked_at >= MARK_EVERY_S:
            self._mark(ring)

    def _mark(self, ring: Ring) -> None:
        self._marked_at = self._clock.monotonic()
        self._schedule.mark_rung(ring.entries)
        self._marked = ring

    def _was_snoozed(self, ring: Ring) -> bool:
        if self._schedule.just_rang(math.inf):
            return False
        others = {(e.kind, e.label) for e in self._schedule.read() if e.id not in ring.ids}
        return all((entry.kind, entry.label) in others for entry in ring.entries)

    def _ring(self, due: list[Entry], warn: bool) -> Ring:
        in_time = [entry for entry in due if not self._was_missed(entry)]
        entries = (in_time or due)[:MOST_SPOKEN]
        today = self._clock.now().astimezone(self._schedule.zone).date()
        form = "ring" if in_time else "missed"
        sentences = [say_entry(self._locale, form, entry, today) for entry in entries]
        if warn and any(entry.by_calendar for entry in entries):
            sentences.append(self._locale.say("timers.clock_may_be_wrong"))
        sentence = say_sentences(self._locale, list(dict.fromkeys(sentences)))
        return Ring(
            sentence,
            ring_s=self._settings.ring_s if in_time else 0,
            min_volume=self._settings.min_volume,
            lasting=True,
            ids=frozenset(entry.id for entry in entries),
            entries=tuple(entries),
        )

    def _was_missed(self, entry: Entry) -> bool:
        """It fell due before we started, in time that the calendar skipped, or long ago."""
        since = self._steady_since if entry.by_calendar else self._started
        return -entry.left_s > min(self._clock.monotonic() - since, MISSED_AFTER_S)

    def _watch_the_calendar(self) -> None:
        monotonic = self._clock.monotonic()
        offset_s = self._clock.now().timestamp() - monotonic
        if abs(offset_s - self._offset_s) > JUMP_S:
            self._steady_since = self._looked
        self._offset_s, self._looked = offset_s, monotonic

    def _save(self) -> None:
        with suppress(RobotError):
            if self._unsaved:
                self._schedule.finish(self._unsaved)
                self._unsaved = []
            self._schedule.reconcile()
