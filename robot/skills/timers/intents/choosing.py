"""Which entries a request means by "the pasta timer", "my seven o'clock alarm" or "the last"."""

from datetime import date, timedelta

from robot.kit import moments
from robot.kit.match import Match
from robot.kit.moments import DAY_MINUTES, NIGHT_ENDS_HOUR, NOON, WEEKDAYS
from robot.skills.timers.cycles import Cycle, Unit
from robot.skills.timers.entries import Entry, labelled
from robot.skills.timers.intents.whose import of_that_owner

_TELLING_TOOLS = (
    "set_timer",
    "set_reminder",
    "list_timers",
    "extend_timer",
    "pause_timers",
    "rename_timer",
)


def names_some(match: Match) -> bool:
    """Whether it says more about them than their kind."""
    by_day = moments.names_a_day(match) or "repeat" in match or moments.half_said(match)
    return (
        bool(by_day)
        or any(slot in match for slot in ("among", "upcoming", "newest", "cycle", "whose"))
        or _names_one(match)
    )


def chosen(match: Match, entries: list[Entry]) -> list[Entry]:
    if among := match.get("among"):  # those that "which one?" offered, in that order
        if (place := match.get("place")) is not None:
            among = among[-1:] if int(place) == 0 else among[int(place) - 1 : int(place)]
        entries = [entry for entry in entries if entry.id in among]
    if "label" in match:
        entries = labelled(entries, match["label"])
    if "length" in match:
        entries = [
            entry for entry in entries if match["length"] in (entry.set_for_s, entry.length_s)
        ]
    entries = [e for e in entries if _at_that_time(match, e) and _on_that_day(match, e)]
    of_that_kind = [entry for entry in entries if _of_that_kind(match, entry)]
    # People call a labelled alarm an alarm, though it is kept as a reminder.
    entries = of_that_owner(match, of_that_kind or (entries if _names_one(match) else []))
    if "newest" in match:
        return sorted(entries, key=lambda entry: entry.id)[-1:]
    return entries[:1] if "upcoming" in match else entries


def day_meant(match: Match, entry: Entry) -> date | None:
    """The one day that the request names, as "tonight's" does. May raise as `day_said` does."""
    today, half = match.now.date(), moments.half_said(match)
    if "this_half" in match or (half == "night" and moments.days_ahead(match) == 0):
        small_hours = entry.time.hour < NIGHT_ENDS_HOUR <= match.now.hour
        return today + timedelta(half == "night" and small_hours)
    if moments.is_still_up(match) and entry.time.hour < 12 and entry.falls_on(today):
        return today
    day = moments.day_said(match)
    if day == today and "weekday" in match and not entry.falls_on(today):
        return today + timedelta(7)
    return day


def ids_just_mentioned(match: Match) -> tuple[int, ...]:
    """Those that the turn before set, changed or told of."""
    results = [called.result for called in match.previous if called.name in _TELLING_TOOLS]
    told = [r for result in results for r in (result if isinstance(result, list) else [result])]
    return tuple(entry["id"] for entry in told if "id" in entry)


def _names_one(match: Match) -> bool:
    return "label" in match or "length" in match or moments.names_a_time(match)


def _of_that_kind(match: Match, entry: Entry) -> bool:
    kinds = match.each("kind")
    return not kinds or entry.kind in kinds


def _at_that_time(match: Match, entry: Entry) -> bool:
    minutes = entry.time.hour * 60 + entry.time.minute
    if moments.names_a_time(match):
        return any(time % DAY_MINUTES == minutes for time in moments.times_said(match))
    half = moments.half_said(match)
    small_hours = half == "night" and entry.time.hour < NIGHT_ENDS_HOUR
    return not half or small_hours or (half == "am") == (minutes < NOON)


def _repeats_so(match: Match, entry: Entry) -> bool:
    said = set(moments.repeat_said(match))
    if "cycle" in match:
        try:
            cycle = Cycle.of(f"{match.get('cycle_count', 1)} {match['cycle']}")
        except ValueError:
            return False
        weekly = Cycle(1, Unit.WEEK) if entry.repeat else None
        if not (own := entry.cycle or weekly) or own.every != cycle.every:
            return False
    elif entry.cycle and entry.repeat == WEEKDAYS:  # a monthly one is no "daily reminder"
        return not said
    return said <= set(entry.repeat)


def _on_that_day(match: Match, entry: Entry) -> bool:
    if not _repeats_so(match, entry):
        return False
    try:
        day = day_meant(match, entry)
    except ValueError:
        return False
    return not day or entry.falls_on(day)
