"""The page's list of what is set."""

import math
from datetime import date

from robot.core.answers import Json
from robot.core.services import Asker, Services
from robot.kit.skill import Panel
from robot.language import Locale
from robot.language.wording import say_day, say_time
from robot.skills.timers.entries import Entry
from robot.skills.timers.repeat_phrases import say_days
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.tools.listing import cancel_timers


def _view(services: Services) -> list[Json]:
    today = services[Asker].now.date()
    return [_row(entry, services[Locale], today) for entry in services[Schedule].entries()]


def _row(entry: Entry, locale: Locale, today: date) -> Json:
    shown = {"id": entry.id, "kind": entry.kind, "label": entry.label}
    if entry.length_s:
        left_s = max(math.ceil(entry.left_s), 0)
        return shown | {"left_s": left_s, "length_s": entry.length_s, "paused": entry.paused}
    day, time = say_day(locale, entry.due.date(), today), say_time(locale, entry.due)
    cycle = {"cycle": say_days(locale, entry.when)} if entry.when and entry.cycle else {}
    return shown | {"day": day, "time": time, "repeats": bool(entry.repeat)} | cycle


PANEL = Panel(1, _view, [cancel_timers])
