"""The date and time, here or elsewhere."""

from datetime import date
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, Json
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.places import zones_of
from robot.language.wording import say_date, say_time, say_weekday


@built_in(trivial=True)
def get_date_time(
    asker: Asker,
    locale: Locale,
    timezone: str = "",
    day: date | None = None,
    counted: Annotated[bool, SkipJsonSchema()] = False,  # tells a follow-up what was asked
) -> Answer:
    """The date and time, here or in an IANA timezone; or a day's weekday and distance."""
    now = asker.now.astimezone(_zone(locale, timezone)) if timezone.strip() else asker.now
    data: Json = {
        "datetime": now.isoformat(timespec="seconds"),
        "timezone": str(now.tzinfo),
        "date": say_date(locale, now),
        "weekday": say_weekday(locale, now.weekday()),
        "time": say_time(locale, now),
    }
    if day:
        weekday = say_weekday(locale, day.weekday())
        data["day"] = {"weekday": weekday, "days_ahead": (day - now.date()).days}
    return Answer(data)


def _zone(locale: Locale, name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name.strip())
    except (LookupError, ValueError, OSError):
        # Models also send "Tokyo", "asia/tokyo" and names that they make up, like Asia/Osaka.
        zones = zones_of(locale, name[-100:].rpartition("/")[2])
    if len(zones) != 1:
        raise ToolError(locale.say("clock.unknown_zone", name=name[:100]))
    return ZoneInfo(zones[0])
