"""When the robot was last called, so that the wake model and a phrase wake it once between them."""

import math
from dataclasses import dataclass

from robot.hearing.activity import Activity
from robot.hearing.signals import Woke

FIRES_EARLY_S = 0.2  # the wake model fires between this long before its word's end
FIRES_LATE_S = 0.25  # and this long after

_WAKE_WORD_S = 1.3
_WAKE_PAUSE_S = 0.7  # a burst that ended this recently may be the wake word's first half


@dataclass
class Waking:
    dealt_with: float  # speech before this can wake the robot no more
    fired: float = -math.inf
    word_began: float = -math.inf  # the one that it fired for
    nearly_fired: float = -math.inf
    named_since: float = -math.inf
    named_until: float = -math.inf
    name_was_alone: bool = False
    named_as: str = ""  # the call in writing, if it is known

    def called(self, since: float) -> bool:
        return self.fired > since or self.named_since == since

    def by_model(self, now: float, activity: Activity) -> Woke | None:
        if now - self.named_until < FIRES_LATE_S:  # the transcript was quicker
            return None
        self.fired = self.dealt_with = now
        bursts = activity.after(now - _WAKE_PAUSE_S)
        begins = min(bursts[0].start, now - FIRES_LATE_S) if bursts else -math.inf
        self.word_began = max(begins, now - _WAKE_WORD_S)
        return Woke(now, self.word_began)

    def by_name(self, since: float, until: float, call: str, *, alone: bool) -> Woke | None:
        if since < self.dealt_with:
            return None
        self.named_since, self.named_as, self.name_was_alone = since, call, alone
        self.named_until = self.dealt_with = until
        return Woke(until, since)
