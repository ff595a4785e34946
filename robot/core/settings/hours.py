"""A span of the day, as people write it."""

import re
import unicodedata
from datetime import time
from typing import Annotated

from pydantic import BeforeValidator

_TIME = re.compile(r"(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?")
_WANTED = 'should be two times of day, from and until, such as ["22:00", "7:00"]'


def _span(value: object) -> tuple[time, ...]:
    if not isinstance(value, list | tuple) or len(value) not in (0, 2):
        raise ValueError(_WANTED)
    return tuple(map(_time_of_day, value))


def _time_of_day(value: object) -> time:
    """A whole number is an hour. 7.30 is refused: as a number, it may be 7:30 or 7:18."""
    if isinstance(value, time):
        return value
    found = _TIME.fullmatch(unicodedata.normalize("NFKC", str(value)).strip().lower())
    if not found or isinstance(value, float):
        raise ValueError(_WANTED)
    hour, minute, second = (int(part or 0) for part in found.groups()[:3])
    if hour > (12 if found[4] else 24) or minute > 59 or second > 59:
        raise ValueError(_WANTED)
    if found[4]:
        hour = hour % 12 + 12 * (found[4] == "p")
    return time(hour % 24, minute, second)


Hours = Annotated[tuple[time, ...], BeforeValidator(_span)]
