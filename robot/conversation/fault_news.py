"""Which faults are worth telling aloud."""

from collections.abc import Collection

from robot.core.events import Part

FAULT_STANDS_S = 3  # a hiccup that heals by itself is not worth a word
RETELL_FAULT_S = 600  # nor is a loose wire, each time that it fails again


class FaultNews:
    def __init__(self) -> None:
        self._failing_since: dict[str, float] = {}
        self._told: dict[str, float] = {}

    def to_tell(self, faults: Collection[str], now: float, *, quiet: bool) -> list[str]:
        """Each is given once."""
        if Part.LOUDSPEAKER in faults or quiet:
            self._failing_since.clear()
            return []
        self._failing_since = {part: self._failing_since.get(part, now) for part in faults}
        self._told = {
            part: now if part in faults else last_seen
            for part, last_seen in self._told.items()
            if part in faults or now - last_seen < RETELL_FAULT_S
        }
        news = [
            part
            for part, since in self._failing_since.items()
            if now - since >= FAULT_STANDS_S and part not in self._told
        ]
        self._told |= dict.fromkeys(news, now)
        return news
