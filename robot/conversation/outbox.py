"""What waits for the floor: a ring first, then announcements, then news of a fault."""

import math
from datetime import time

from robot.conversation.announcements import Announcements
from robot.core.events import Part
from robot.core.services import Voice
from robot.core.threads import in_thread
from robot.mind.mind import Mind
from robot.timers import Bell, Ring, Schedule

RETRY_RING_S = 10
FAULT_STANDS_S = 3  # a hiccup that heals by itself is not worth a word
RETELL_FAULT_S = 600  # nor is a loose wire, each time that it fails again


class Outbox:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._bell = Bell(mind.services[Schedule], mind.locale)
        self._announcements: Announcements = mind.services[Voice]
        self._next: Ring | str = ""
        self._ring_after = -math.inf
        self._failing_since: dict[Part, float] = {}
        self._told: dict[Part, float] = {}

    @property
    def is_quiet(self) -> bool:
        settings = self._mind.settings
        now = self._mind.clock.now().astimezone(settings.zone)
        return within(settings.conversation.quiet_hours, now.time())

    async def look(self) -> Ring | str:
        """What `take` would give now; empty if nothing waits."""
        await self._mind.stored()  # the last ring may still be being ticked off
        may_ring = self._mind.clock.monotonic() >= self._ring_after
        ring = await in_thread(self._bell.due) if may_ring else None
        if ring and not ring.insistent and self.is_quiet:
            ring = None
        self._tell_of_faults()
        self._next = ring or next(iter(self._announcements.waiting), "")
        return self._next

    def take(self) -> Ring | str:
        if not isinstance(self._next, Ring):
            self._announcements.waiting.popleft()
        return self._next

    def rang(self, ring: Ring, heard: bool) -> None:
        if heard:
            self._mind.store_soon(lambda: self._bell.rang(ring))
        else:
            self._ring_after = self._mind.clock.monotonic() + RETRY_RING_S

    def apologise(self, key: str) -> None:
        self._announcements.waiting.append(self._mind.locale.say(key))

    def _tell_of_faults(self) -> None:
        now, faults = self._mind.clock.monotonic(), self._mind.events.faults.copy()
        if Part.LOUDSPEAKER in faults or self.is_quiet:
            self._failing_since.clear()
            return
        self._failing_since = {part: self._failing_since.get(part, now) for part in faults}
        self._told = {
            part: now if part in faults else last_seen
            for part, last_seen in self._told.items()
            if part in faults or now - last_seen < RETELL_FAULT_S
        }
        for part, since in self._failing_since.items():
            if now - since >= FAULT_STANDS_S and part not in self._told:
                self._told[part] = now
                self.apologise(f"faults.{part}")


def within(hours: tuple[time, ...], now: time) -> bool:
    """`hours` are from and until, and may span midnight."""
    if not hours:
        return False
    start, end = (hour.replace(tzinfo=None) for hour in hours)
    return start <= now < end if start <= end else not end <= now < start
