"""What is on the schedule, and how to pick from it by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum, auto

from rapidfuzz import fuzz

from robot.kit.moments import Weekday
from robot.language.grammar.text import Text, key_of
from robot.skills.timers.cycles import Cycle
from robot.skills.timers.when import When

LONGEST_TIMER_S = 31 * 86_400
MISHEARD_RATIO = 72  # Whisper writes "pasta" one time and "pastor" the next


class EntryKind(StrEnum):
    TIMER = auto()
    ALARM = auto()  # at a time of day, with no label
    REMINDER = auto()  # with one, at a time of day or after a length of time


@dataclass(frozen=True)
class Entry:
    id: int
    kind: EntryKind
    label: str
    due: datetime  # in the robot's time zone
    left_s: float  # negative once it is due
    when: When | None = None  # None for a countdown
    length_s: float = 0  # of a countdown
    set_for_s: float = 0  # its length before any time was added, by which people know it
    by_calendar: bool = True  # false while it counts down on the clock that never jumps
    paused: bool = False
    may_be_reminder: bool = False  # a timer from a version that did not tell the two apart
    owner: str = ""  # whom it is for, if the robot could tell; else it is everyone's
    anothers: bool = False  # the person now asking is not known to be its owner

    @property
    def repeat(self) -> tuple[Weekday, ...]:
        return self.when.repeat if self.when else ()

    @property
    def time(self) -> time:
        """A repeat keeps the time it was set for, even on the night that the clocks skip it."""
        if self.when and self.repeat and not self.when.is_by_interval:
            return self.when.time
        return self.due.time()

    @property
    def cycle(self) -> Cycle | None:
        return self.when.cycle if self.when else None

    @property
    def skipped(self) -> frozenset[date]:
        return self.when.skipped if self.when else frozenset()

    def falls_on(self, day: date) -> bool:
        """Whether it is still to ring on that day, unless that one is skipped."""
        to_come = day > self.due.date() or day in self.skipped
        return day == self.due.date() or bool(to_come and self.when and self.when.repeats_on(day))


def labelled(entries: Sequence[Entry], label: str) -> list[Entry]:
    """Those with just this label; or with its words, as "mum" finds "call mum"; or nearly so."""
    stem = _stem(label)
    return (
        [entry for entry in entries if _stem(entry.label) == stem]
        or [entry for entry in entries if has_words(entry.label, label)]
        or [entry for entry in entries if fuzz.ratio(_stem(entry.label), stem) >= MISHEARD_RATIO]
    )


def only_resembles(label: str, words: str) -> bool:
    """As "call Tom" does "call Mom", which is too little to cancel it unasked."""
    return _stem(label) != _stem(words) and not has_words(label, words)


def has_words(label: str, words: str) -> bool:
    text, stem = Text(label, spaced=False), _stem(words)
    return bool(stem) and any(
        text.key.startswith(key, start) and start + len(key) in text.edges
        for start in text.edges
        for key in (stem, f"{stem}s")
    )


def _stem(words: str) -> str:
    return key_of(words).removesuffix("s")
