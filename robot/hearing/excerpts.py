"""Which stretch of the tape is worth recognising: a request, or speech that may hold a name."""

import math
from dataclasses import dataclass

from hardware.audio import Samples
from robot.hearing.activity import Activity, Burst
from robot.hearing.tape import Tape
from robot.hearing.waking import FIRES_EARLY_S, FIRES_LATE_S, Waking

_LEAD_IN_S = 0.3  # voice activity is late for a soft first sound
_LEAD_OUT_S = 0.15
_NAME_PAUSE_S = 1.0
_HALF_A_NAME_S = 1.2


@dataclass(frozen=True)
class Excerpt:
    samples: Samples
    holds_name: bool = False  # found in a transcript of these samples
    holds_wake_word: bool = False  # heard by the wake model
    after_wake_word: Samples | None = None  # a rough cut, which may clip the first word


@dataclass(frozen=True)
class Excerpts:
    tape: Tape
    activity: Activity
    waking: Waking

    def request(self, since: float) -> Excerpt | None:
        """None if there is only noise or the wake word, which need no recogniser."""
        fired = self.waking.fired
        bursts = [burst for burst in self.activity.after(max(since, fired)) if burst.is_clear]
        if not bursts:
            return None
        start, last = max(since, bursts[0].start), bursts[-1]
        if fired <= since:
            return Excerpt(self.sound(start, last), holds_name=since == self.waking.named_since)
        after_word = self.sound(max(fired - FIRES_LATE_S / 2 + _LEAD_IN_S, start), last)
        if start > fired - FIRES_LATE_S:  # there was a pause
            return Excerpt(after_word)
        more = after_word if last.stop - fired > FIRES_EARLY_S else None
        return Excerpt(self.sound(since, last), holds_wake_word=True, after_wake_word=more)

    def around_a_name(self) -> list[Burst]:
        """The latest burst, and the one before if a name could span the two."""
        latest = self.activity.after(-math.inf)[-2:]
        bursts = [b for b in latest if b.is_clear and b.start >= self.waking.dealt_with]
        if not bursts or bursts[-1] != latest[-1]:
            return []
        before, last = bursts[0], bursts[-1]
        if last.start - before.stop > _NAME_PAUSE_S or before.stop - before.start > _HALF_A_NAME_S:
            return [last]
        return bursts

    def sound(self, start: float, last: Burst) -> Samples:
        return self.tape.cut(start - _LEAD_IN_S, last.stop + _LEAD_OUT_S)
