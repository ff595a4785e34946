"""What one cancellation takes, and the words that name all of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from robot.core.answers import Json
from robot.language import Locale
from robot.language.wording import say_day, say_sentences
from robot.skills.timers.entries import Entry
from robot.skills.timers.phrases import say_names

MOST_NAMED_CHARS = 1700  # a tool's sentence is cut at 2000, and nothing may go unnamed


@dataclass(frozen=True)
class Cancellation:
    locale: Locale
    today: date
    entries: Sequence[Entry]
    day: date | None  # the only day on which the repeats stay silent
    left_over: int

    @classmethod
    def of(
        cls, locale: Locale, today: date, entries: Sequence[Entry], day: date | None = None
    ) -> Self:
        """As many of `entries` as one reply can name."""
        count = len(entries)
        while len(say_names(locale, entries[:count], today)) > MOST_NAMED_CHARS:
            count -= 1
        return cls(locale, today, entries[:count], day, len(entries) - count)

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(entry.id for entry in self.entries)

    @property
    def arguments(self) -> Json:
        """Those of `cancel_timers`."""
        return {"ids": self.ids} | ({"day": str(self.day)} if self.day else {})

    @property
    def skipped(self) -> list[Entry]:
        return [entry for entry in self.entries if self.day and entry.repeat]

    @property
    def gone(self) -> list[Entry]:
        return [entry for entry in self.entries if not (self.day and entry.repeat)]

    @property
    def is_large(self) -> bool:
        """It takes several, or the whole of a repeat."""
        return len(self.entries) > 1 or any(entry.repeat for entry in self.gone)

    def only(self, ids: Sequence[int]) -> Self:
        return replace(self, entries=[entry for entry in self.entries if entry.id in ids])

    def question(self) -> str:
        if not self.skipped:
            return self._say("ask_cancel")
        return self._say("ask_cancel_and_skip" if self.gone else "ask_skip")

    def report(self) -> str:
        parts = {"cancelled": self.gone, "skipped": self.skipped, "left_over": self.left_over}
        return say_sentences(self.locale, [self._say(key) for key, some in parts.items() if some])

    def _say(self, key: str) -> str:
        return self.locale.say(
            f"timers.{key}",
            names=say_names(self.locale, self.gone, self.today),
            repeats=say_names(self.locale, self.skipped, self.today),
            day=say_day(self.locale, self.day or self.today, self.today),
            count=self.left_over,
        )
