"""Which entries a request means by "the pasta timer", "my seven o'clock alarm" or "the last"."""

from datetime import date, timedelta

from robot.mind.commands import moments
from robot.mind.commands.moments import DAY_MINUTES, NIGHT_ENDS_HOUR, NOON
from robot.mind.commands.request import Request
from robot.timers import Entry
from robot.timers.entries import labelled

_TELLING_TOOLS = ("set_timer", "set_reminder", "list_timers", "extend_timer")


def names_some(request: Request) -> bool:
    """Whether it says more about them than their kind."""
    by_day = moments.names_a_day(request) or "repeat" in request or moments.half_said(request)
    return (
        bool(by_day)
        or any(slot in request for slot in ("among", "upcoming", "newest"))
        or _names_one(request)
    )


def chosen(request: Request, entries: list[Entry]) -> list[Entry]:
    if among := request.get("among"):  # those that "which one?" offered, in that order
        if (place := request.get("place")) is not None:
            among = among[-1:] if int(place) == 0 else among[int(place) - 1 : int(place)]
        entries = [entry for entry in entries if entry.id in among]
    if "label" in request:
        entries = labelled(entries, request["label"])
    if "length" in request:
        entries = [
            entry for entry in entries if request["length"] in (entry.set_for_s, entry.length_s)
        ]
    entries = [e for e in entries if _at_that_time(request, e) and _on_that_day(request, e)]
    of_that_kind = [entry for entry in entries if _of_that_kind(request, entry)]
    # People call a labelled alarm an alarm, though it is kept as a reminder.
    entries = of_that_kind or (entries if _names_one(request) else [])
    if "newest" in request:
        return sorted(entries, key=lambda entry: entry.id)[-1:]
    return entries[:1] if "upcoming" in request else entries


def day_meant(request: Request, entry: Entry) -> date | None:
    """The one day that the request names, as "tonight's" does. May raise as `day_said` does."""
    today, half = request.now.date(), moments.half_said(request)
    if "this_half" in request or (half == "night" and str(request.get("days_ahead")) == "0"):
        small_hours = entry.time.hour < NIGHT_ENDS_HOUR <= request.now.hour
        return today + timedelta(half == "night" and small_hours)
    if moments.is_still_up(request) and entry.time.hour < 12 and entry.falls_on(today):
        return today
    day = moments.day_said(request)
    if day == today and "weekday" in request and not entry.falls_on(today):
        return today + timedelta(7)
    return day


def ids_just_mentioned(request: Request) -> tuple[int, ...]:
    """Those that the turn before set, changed or told of."""
    results = [called.result for called in request.previous if called.name in _TELLING_TOOLS]
    told = [r for result in results for r in (result if isinstance(result, list) else [result])]
    return tuple(entry["id"] for entry in told if "id" in entry)


def _names_one(request: Request) -> bool:
    return "label" in request or "length" in request or moments.names_a_time(request)


def _of_that_kind(request: Request, entry: Entry) -> bool:
    kinds = request.each("kind")
    return not kinds or entry.kind in kinds


def _at_that_time(request: Request, entry: Entry) -> bool:
    minutes = entry.time.hour * 60 + entry.time.minute
    if moments.names_a_time(request):
        return any(time % DAY_MINUTES == minutes for time in moments.times_said(request))
    half = moments.half_said(request)
    small_hours = half == "night" and entry.time.hour < NIGHT_ENDS_HOUR
    return not half or small_hours or (half == "am") == (minutes < NOON)


def _on_that_day(request: Request, entry: Entry) -> bool:
    if not set(moments.repeat_said(request)) <= set(entry.repeat):
        return False
    try:
        day = day_meant(request, entry)
    except ValueError:
        return False
    return not day or entry.falls_on(day)
