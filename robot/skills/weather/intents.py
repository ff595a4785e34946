"""The forecast, here or in a named place, for a day, a weekend or a week."""

from datetime import date, timedelta

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.places import zones_of

_SATURDAY, _SUNDAY = 5, 6


def tell_weather(match: Match) -> Command | None:
    if not _names_a_real_place(match):
        return None
    if sum(name in ("days_ahead", "weekday", "span") for name, _ in match.slots) > 1:
        return None
    today = match.now.date()
    first, last = _days_ahead(match, today)
    return call(
        "get_weather",
        # Today is left unsaid, because it may be another date in that place.
        day=str(today + timedelta(first)) if first else None,
        until=str(today + timedelta(last)) if last > first else None,
        place=match.get("place", match.get("known_place")),
    )


def _names_a_real_place(match: Match) -> bool:
    """Where the sentence need not be about the weather, only a well-known place makes it so."""
    if "known_place" in match:
        return bool(zones_of(match.locale, match["known_place"]))
    return not match.fits("place", "not_a_place")


def _days_ahead(match: Match, today: date) -> tuple[int, int]:
    """Of the first day asked about, and of the last."""
    to_sunday = _SUNDAY - today.weekday()
    match match.get("span"):
        case "weekend":
            return max(_SATURDAY - today.weekday(), 0), to_sunday
        case "week":
            return 0, 6
        case "next_week":
            return to_sunday + 1, to_sunday + 7
    if "weekday" in match:
        ahead = (int(match["weekday"]) - today.weekday()) % 7
    else:
        ahead = int(match.get("days_ahead", 0))
    return ahead, ahead
