"""Erasing for good."""

from datetime import timedelta

from robot.core.answers import Answer, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.locales import Locale
from robot.locales.periods import Period
from robot.memory import Store
from robot.tools.memory import period_of

JUST_NOW = timedelta(minutes=1)


@built_in(private=True)
def forget(
    store: Store,
    asker: Asker,
    locale: Locale,
    topic: str = "",
    the_date: str = "",
    until: str = "",
    last_turn: bool = False,
    everything: bool = False,
) -> Answer:
    """Erase memories for good: a topic or person, a day or period, the last turn, or everything.

    Args:
        topic: One or two key words. What holds them all is erased.
        the_date: YYYY-MM-DD.
        until: The last day of a period, YYYY-MM-DD.
    """
    period, topic = period_of(store, asker, locale, the_date, until), topic.strip()
    period = _last_turn(store, asker) if last_turn else period
    if not (topic or period or everything):
        raise ToolError(locale.say("forgetting.forget_what"))
    count = store.count(topic, period)
    # With no record, the words may still be in the running conversation, which erasing resets.
    if not count and (topic or period) and store.settings.record:
        return Answer({"forgotten": 0}, locale.say("forgetting.nothing_to_forget"))
    if count > 1 and not asker.confirmed:
        raise NeedsYes(locale.say("forgetting.confirm_forget", count=count))
    store.forget(topic, period)
    return Answer({"forgotten": count}, locale.say("forgetting.forgotten"))


def _last_turn(store: Store, asker: Asker) -> Period:
    """From its start, so that a fact which it stored goes with it."""
    last = store.recent(1) if store.settings.record else []
    return Period(last[0].time if last else asker.now - JUST_NOW, asker.now + JUST_NOW)


TOOLS = (forget,)
