"""Which stretch of the tape is worth recognising: a request, or speech that may hold a name."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

from hardware.audio import RATE, Samples, silence
from robot.hearing.activity import FRAME_S, PAUSING_FRAMES, Activity, Burst
from robot.hearing.tape import Tape
from robot.hearing.waking import FIRES_EARLY_S, FIRES_LATE_S, Waking

_LEAD_IN_S = 0.3  # voice activity is late for a soft first sound
_LEAD_OUT_S = PAUSING_FRAMES * FRAME_S  # so recognition that began then had the very same samples
_SHORT_REQUEST_S = 3.5
_CALL_SERVES_S = 10
_NAME_PAUSE_S = 1.0
_HALF_A_NAME_S = 1.2


class Summons(Enum):
    """How the robot is called in an excerpt."""

    MAYBE = auto()
    BY_NAME = auto()  # found in a transcript of it
    BY_WAKE_WORD = auto()  # heard by the wake model


@dataclass(frozen=True)
class Excerpt:
    samples: Samples
    summons: Summons = Summons.MAYBE
    call: str = ""  # in writing, if it was by a name
    call_before: Samples = field(default_factory=lambda: silence(0))
    after_wake_word: Samples | None = None  # a rough cut, which may clip the first word

    @property
    def may_be_a_bare_call(self) -> bool:
        return self.summons is Summons.BY_WAKE_WORD and self.after_wake_word is None


@dataclass(frozen=True)
class Excerpts:
    tape: Tape
    activity: Activity
    waking: Waking

    def request(self, since: float) -> Excerpt | None:
        """None if there is only noise or the call, which need no recogniser."""
        waking = self.waking
        bursts = [
            burst for burst in self.activity.after(max(since, waking.fired)) if burst.is_clear
        ]
        if not bursts:
            return None
        if waking.fired > since:
            return self._after_the_wake_word(since, bursts[0], bursts[-1])
        named = since == waking.named_since
        later = [burst for burst in bursts if burst.start > waking.named_until]
        if named and waking.name_was_alone:
            if not later:
                return None
            start = max(later[0].start, waking.named_until + _LEAD_IN_S)
            return self._apart(self.sound(start, later[-1]), start - _LEAD_IN_S)
        start = max(since, bursts[0].start)
        samples = self.sound(start, bursts[-1])
        if named:
            return Excerpt(samples, Summons.BY_NAME, waking.named_as)
        return self._apart(samples, start - _LEAD_IN_S)

    def _after_the_wake_word(self, since: float, first: Burst, last: Burst) -> Excerpt:
        fired, stop = self.waking.fired, min(last.stop, self.tape.now - _LEAD_OUT_S)
        begins = max(fired - FIRES_LATE_S / 2, first.start - _LEAD_IN_S)
        after = self.tape.cut(begins, stop + _LEAD_OUT_S)
        if first.start <= fired - FIRES_LATE_S:  # there was no pause
            more = after if stop - fired > FIRES_EARLY_S else None
            return Excerpt(self.sound(since, last), Summons.BY_WAKE_WORD, after_wake_word=more)
        return self._apart(after, begins)

    def _apart(self, samples: Samples, begins: float) -> Excerpt:
        """A request that does not hold the call. A short one is helped by hearing that too."""
        waking, fired = self.waking, self.waking.fired
        is_short = len(samples) <= _SHORT_REQUEST_S * RATE
        if not is_short or begins - max(fired, waking.named_until) > _CALL_SERVES_S:
            return Excerpt(samples)
        if waking.named_until > fired:
            if not (waking.name_was_alone and waking.named_as):
                return Excerpt(samples)
            ends = min(begins, waking.named_until + _LEAD_OUT_S)
            name = self.tape.cut(waking.named_since - _LEAD_IN_S, ends)
            return Excerpt(samples, call=waking.named_as, call_before=name)
        ends = fired + 2 * FIRES_EARLY_S
        if any(b.start < ends and b.stop <= begins + _LEAD_IN_S for b in self.activity.after(ends)):
            return Excerpt(samples)  # it ran into an earlier request, whose first word would return
        wake_word = self.tape.cut(waking.word_began - _LEAD_IN_S, min(begins, ends))
        return Excerpt(samples, call_before=wake_word)

    def with_its_call(self, since: float, last: Burst) -> Samples:
        """A request, from the wake word on if that was said alone just before it."""
        waking = self.waking
        recent = self.activity.after(since - _CALL_SERVES_S)
        if before := [burst for burst in recent if burst.is_clear and burst.stop <= since]:
            was_the_name = waking.name_was_alone and before[-1].stop == waking.named_until
            if was_the_name or abs(before[-1].stop - waking.fired) <= FIRES_LATE_S:
                since = max(before[-1].start, before[-1].stop - _HALF_A_NAME_S)
        return self.sound(since, last)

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
