"""Setting an alarm or a reminder."""

import re
from dataclasses import replace
from datetime import timedelta

from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.moments import DAY_MINUTES, NOON
from robot.language.wording import say_date
from robot.skills.timers.intents import days
from robot.skills.timers.intents.asking import begins_a_request
from robot.skills.timers.intents.elsewhere import in_our_time
from robot.skills.timers.intents.parts import (
    DAYS,
    each_alarm,
    given,
    together,
    whole_label,
    without,
)
from robot.skills.timers.intents.timers import start_timer
from robot.skills.timers.intents.whose import for_whom, with_whom


def set_alarm(match: Match) -> Command | None:
    if match.sounds_like("is_a_statement"):
        return None
    return together(match, [_set_one(with_whom(part)) for part in each_alarm(match)])


what_time = which_day = which_days = which_date = set_alarm


def about_what(match: Match) -> Command | None:
    if begins_a_request(match, "label"):
        return None
    label = re.sub(match.locale.of(match.skill)["ends_an_answer"], "", match["label"])
    return set_alarm(given(without(match, {"label"}), ("label", label)))


def set_for_an_occasion(match: Match) -> Command | None:
    is_one_day = match.fits("occasion", "is_an_occasion")
    return set_alarm(match) if is_one_day else None


def _set_one(match: Match) -> Command | None:
    if _has_unread_words(match):
        return None
    if "place" in match:
        return _set_one(here) if (here := in_our_time(match)) else None
    if "duration" in match:
        timer = given(match, ("label", _label(match))) if "label" in match else match
        return None if "recurring" in match else start_timer(timer, reminder="label" in match)
    if days.is_unknown(match) and "day_asked" not in match:
        return _ask_which_day(match)
    if _is_reminder(match) and "label" not in match:
        return match.ask("about_what", "timers.about_what")
    if not moments.names_a_time(match):
        return None if match.fits("label", "holds_a_time") else _set_with_no_time(match)
    if "recurring" in match and not ("repeat" in match or "cycle" in match):
        return _set_recurring(match)
    if days.lacks_a_weekday(match):
        return match.ask("which_days", "timers.which_days")
    if days.lacks_a_date(match):
        return match.ask("which_date", "timers.which_date")
    return _set_at_a_time(match)


def _has_unread_words(match: Match) -> bool:
    return (
        moments.is_contradictory(match)
        or match.fits("label", "unread")
        or ("minutes_to" in match and match.sounds_like("spans_hours"))
        or match.fits("who", "is_no_one")
        or ("who" in match and match.fits("label", "is_done_to_someone") and "tell" not in match)
        or (days.is_by_interval(match) and match.fits("label", "limits_the_hours"))
    )


def _ask_which_day(match: Match) -> Command:
    asked = given(without(match, DAYS), ("day_asked", True))
    return replace(asked.ask("which_day", "timers.which_day"), guess=True)  # a model may know it


def _set_with_no_time(match: Match) -> Command | None:
    if not days.is_by_interval(match) or moments.names_a_day(match) or moments.half_said(match):
        return match.ask("what_time", "timers.what_time")
    first = days.after_one_interval(match)
    ahead = (first.date() - match.now.date()).days
    return _set_at_a_time(given(match, ("named_time", f"{first:%H:%M}"), ("days_ahead", ahead)))


def _set_at_a_time(match: Match) -> Command:
    if not (times := moments.times_said(match)):
        return match.reply("timers.bad_time")
    days_later, minutes = divmod(_likeliest(match, times), DAY_MINUTES)
    try:
        on = days.days_said(match, days_later, minutes)
    except ValueError:
        return match.reply("timers.bad_day")
    time = f"{minutes // 60:02}:{minutes % 60:02}"
    command = call("set_reminder", time=time, label=_label(match), owner=for_whom(match), **on)
    # It is open-ended for "at seven... thirty... on weekdays".
    return replace(command, reply=_say_date(match, days_later), open_ended=True)


def _label(match: Match) -> str | None:
    if "who" in match and "label" in match:
        return match.locale.say("timers.for_someone", who=match["who"], label=match["label"])
    return whole_label(match)


def _set_recurring(match: Match) -> Command | None:
    """A recurring alarm "for Thursday" is for every Thursday."""
    if any(slot in match for slot in ("days_ahead", "day", "next", "days_on", "this_half")):
        return None
    if "weekday" not in match:
        return match.ask("which_days", "timers.which_days")
    slots = [("repeat" if slot == "weekday" else slot, value) for slot, value in match.slots]
    return _set_at_a_time(replace(match, slots=tuple(slots)))


def _say_date(match: Match, days_later: int) -> str:
    """People differ on which day "next Thursday" is. A week or more ahead, the tool names it."""
    if match.get("next") not in ("following", "day") or not (day := moments.day_said(match)):
        return ""
    day += timedelta(days_later)
    named = match.locale.say("timers.that_is", date=say_date(match.locale, day, year=False))
    return named if (day - match.now.date()).days < 7 else ""


def _is_reminder(match: Match) -> bool:
    return "remind" in match or "reminder" in match


def _likeliest(match: Match, times: list[int]) -> int:
    """Morning or evening, where neither was said. The reply names the one that was taken."""
    if "wake" in match and days.EARLIEST_ALARM <= times[0] < NOON:
        return times[0]
    later_day = moments.names_a_day(match) and moments.days_ahead(match) != 0
    repeats = moments.repeat_said(match) or ("cycle" in match and not days.is_by_interval(match))
    if later_day or repeats:
        return times[0] if times[0] >= days.earliest("label" in match) else times[-1]
    return min(times, key=lambda time: (time - days.minutes_now(match) - 1) % DAY_MINUTES)
