"""The forecast, here or in a named place; what follows up on it; and where home is."""

import re
from dataclasses import replace
from datetime import date, timedelta

from robot.core.answers import Json
from robot.core.services import Voice
from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.places import zones_of
from robot.skills.weather.home import Home
from robot.skills.weather.open_meteo import FORECAST_DAYS, OpenMeteo

_SATURDAY, _SUNDAY = 5, 6


def tell_weather(match: Match) -> Command | None:
    return _forecast(match, {})


def what_about(match: Match) -> Command | None:
    last = match.just_called("get_weather")
    if last and "next_day" in match:
        before = last.arguments.get("until") or last.arguments.get("day") or match.now.date()
        ahead = (date.fromisoformat(str(before)) - match.now.date()).days + 1
        match = replace(match, slots=(*match.slots, ("days_ahead", ahead)))
    return _forecast(match, last.arguments) if last else None


def next_rain(match: Match) -> Command | None:
    return tell_weather(replace(match, slots=(*match.slots, ("span", "week"))))


def we_live_in(match: Match) -> Command | None:
    if not _is_at_the_desk(match) or match.fits("place", "not_a_place"):
        return None
    if "place" not in match:
        return match.ask("our_place", "weather.where_are_we")
    return call("set_home", place=match["place"])


def our_place(match: Match) -> Command | None:
    """Keep it, and answer the question that had to wait."""
    if not (keeping := we_live_in(match)) or "request" not in match:
        return keeping
    return Command(keeping.calls + call("get_weather", **match["request"]).calls)


def another_try(match: Match) -> Command | None:
    """A bare place, when the one before it was not found or the model has asked for one."""
    last = match.just_called("get_weather")
    if not last or last.arguments.get("place") or not _lacks_a_home(match):
        return None
    command = our_place(replace(match, slots=(*match.slots, ("request", last.arguments))))
    return command and replace(command, open_ended=True)


def forget_home(match: Match) -> Command | None:
    return call("set_home", place="") if _is_at_the_desk(match) else None


def _forecast(match: Match, earlier: Json) -> Command | None:
    """What was said, laid over the `earlier` request."""
    if not _names_a_real_place(match) or _names_two_days(match):
        return None
    try:
        days = _days(match)
    except ValueError:
        return match.reply("weather.out_of_range", days=FORECAST_DAYS)
    said = {"place": _place(match), "about": _topic(match), "part": _part(match)}
    request = earlier | days | {name: value for name, value in said.items() if value is not None}
    if "here" in match:
        request["place"] = None
    if not request.get("place") and _lacks_a_home(match):
        if not _is_at_the_desk(match):
            return match.reply("weather.name_a_place")
        waiting = replace(match, slots=(("request", request),))
        return waiting.ask("our_place", "weather.where_are_we")
    return call("get_weather", **request)


def _lacks_a_home(match: Match) -> bool:
    if OpenMeteo not in match.services:
        return False
    return not (match.services[OpenMeteo].settings.place or match.services[Home].place)


def _is_at_the_desk(match: Match) -> bool:
    """A guest in Slack may ask for the weather, but not move the house."""
    return Voice in match.services


def _place(match: Match) -> str | None:
    place: str | None = match.get("place", match.get("known_place"))
    return place


def _names_a_real_place(match: Match) -> bool:
    """Where the sentence need not be about the weather, only a well-known place makes it so."""
    if "known_place" in match:
        return bool(zones_of(match.locale, match["known_place"]))
    return not match.fits("place", "not_a_place")


def _names_two_days(match: Match) -> bool:
    return sum(name in ("days_ahead", "weekday", "span") for name, _ in match.slots) > 1


def _topic(match: Match) -> str | None:
    """The whole forecast answers a question about several things, or about none in particular."""
    words = match.locale.of("weather")["topics"]
    named = [topic for topic, pattern in words.items() if re.search(pattern, match.heard.lower())]
    return named[0] if len(named) == 1 and named != ["general"] else None


def _part(match: Match) -> str | int | None:
    if moments.names_a_time(match) and (times := moments.times_said(match)):
        by_day = [minutes for minutes in times if minutes >= 7 * 60]
        return (by_day or times)[0] // 60
    if "part" in match:
        return str(match["part"])
    at_present = re.search(match.locale.of("weather")["at_present"], match.heard.lower())
    return "now" if at_present and not _days(match) else None


def _days(match: Match) -> Json:
    """Empty if none was named. Today is left unsaid: it may be another date in that place."""
    today = match.now.date()
    to_sunday = _SUNDAY - today.weekday()
    spans = {
        "weekend": (max(_SATURDAY - today.weekday(), 0), to_sunday),
        "week": (0, 6),
        "next_week": (to_sunday + 1, to_sunday + 7),
    }
    if "span" in match:
        first, last = spans[match["span"]]
    elif "days" in match:
        first, last = 0, int(match["days"]) - 1
    elif day := moments.day_said(match):
        first = last = (day - today).days
    else:
        return {}
    return {
        "day": str(today + timedelta(first)) if first else None,
        "until": str(today + timedelta(last)) if last > first else None,
        "part": None,
    }
