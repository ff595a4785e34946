"""The hours in which only rings and replies sound."""

from robot.core.clocks import Clock
from robot.core.settings import Settings


def is_quiet(settings: Settings, clock: Clock) -> bool:
    if not (hours := settings.conversation.quiet_hours):
        return False
    now = clock.now().astimezone(settings.zone).time()
    start, end = (hour.replace(tzinfo=None) for hour in hours)
    return start <= now < end if start <= end else not end <= now < start
