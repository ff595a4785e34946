"""How loud the robot speaks."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import timedelta

from robot.core.clocks import Clock, SystemClock
from robot.core.errors import RobotError
from robot.core.files import write_whole
from robot.core.services import Service
from robot.core.settings import Settings

DEFAULT_PERCENT = 80


@dataclass(frozen=True)
class Level:
    percent: int = DEFAULT_PERCENT  # never 0: silence is a mute, which keeps this for afterwards
    muted: bool = False
    until: float | None = None  # the Unix time at which the mute ends by itself


class Volume(Service):
    """Kept in the data folder and read afresh, so a change by any process reaches the daemon."""

    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self._path = settings.data_folder / "volume.json"
        self._clock = clock or SystemClock()

    @property
    def level(self) -> Level:
        try:
            kept = json.loads(self._path.read_bytes())
            percent, until = _in_range(kept["percent"]), kept.get("until")
            muted = bool(kept.get("muted")) or not percent
            return Level(percent or DEFAULT_PERCENT, muted, float(until) if until else None)
        except (OSError, ValueError, LookupError, TypeError):
            return Level()

    @property
    def percent(self) -> int:
        """0 while it is muted."""
        level = self.level
        is_over = level.until and level.until <= self._clock.now().timestamp()
        return 0 if level.muted and not is_over else level.percent

    def set(self, percent: int) -> int:
        """Store the nearest volume from 0 to 100, and return it."""
        if percent := _in_range(percent):
            self.restore(Level(percent))
        else:
            self.mute()
        return percent

    def mute(self, length: timedelta | None = None) -> None:
        until = (self._clock.now() + length).timestamp() if length else None
        self.restore(replace(self.level, muted=True, until=until))

    def restore(self, level: Level) -> None:
        try:
            write_whole(self._path, json.dumps({"version": 1, **asdict(level)}) + "\n")
        except OSError as error:
            raise RobotError(
                f"Cannot write {self._path}: {error.strerror}. Check the disk and the owner."
            ) from None


def gain(percent: int) -> float:
    """Squared, so that equal steps sound roughly equal."""
    return (percent / 100) ** 2


def _in_range(percent: float) -> int:
    return round(min(max(percent, 0), 100))
