from pydantic import Field

from robot.core.section import Section


class TimerSettings(Section):
    """Timers, alarms and reminders."""

    ring_s: float = Field(60, ge=1, le=3600)
    """How long a ring goes on if nobody stops it."""
    min_volume: int = Field(50, ge=1, le=100)
    """A ring is at least this loud, in percent."""


TABLE = TimerSettings
