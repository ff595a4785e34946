"""The period that the model asked about, in the asker's time zone."""

from datetime import date, datetime, time, timedelta

from robot.core.errors import ToolError
from robot.language import Locale

RECENTLY = timedelta(days=7)

_LAST_SECOND = time(23, 59, 59)  # Salesforce keeps whole seconds
_YEARS = range(1700, 4001)  # and only these years


def period(since: str, until: str, now: datetime, locale: Locale) -> tuple[datetime, datetime]:
    """Its first and last second. Either end may be empty."""
    end = _moment(until, _LAST_SECOND, now, locale) or now
    start = _moment(since, time.min, now, locale) or end - RECENTLY
    if start == end and until.strip():  # how models often write a single day
        day = start.date()
        return (
            datetime.combine(day, time.min, now.tzinfo),
            datetime.combine(day, _LAST_SECOND, now.tzinfo),
        )
    if start > end:
        raise ToolError(locale.say("salesforce.backwards"))
    return start, end


def _moment(text: str, bare_date_at: time, now: datetime, locale: Locale) -> datetime | None:
    if not (text := text.strip().replace("/", "-")):
        return None
    try:
        if len(text) <= len("YYYY-MM-DD"):
            moment = datetime.combine(date.fromisoformat(text), bare_date_at)
        else:
            moment = datetime.fromisoformat(text)
        if moment.year in _YEARS:
            return moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    except ValueError:
        pass
    raise ToolError(locale.say("salesforce.bad_time", text=text))
