"""Forgetting."""

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.memory.forgetting.topic import Topic
from robot.skills.memory.intents.stored import days_of, only_for_the_store, with_store
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.periods import Period

_SETTING_TOOLS = ("set_timer", "set_reminder")


@with_store
def forget_everything(match: Match, store: Store) -> Command | None:
    return call("forget", everything=True)


@with_store
def forget_last(match: Match, store: Store) -> Command | None:
    """Just after a timer was set, it is the timer that is not wanted."""
    results = [c.result for c in match.services[Asker].last_calls if c.name in _SETTING_TOOLS]
    ids = [result["id"] for result in results if "id" in result]
    return call("cancel_timers", ids=ids) if ids else call("forget", last_turn=True)


@only_for_the_store
def forget(match: Match, store: Store) -> Command | None:
    topic, period = _to_forget(match, store)
    days = days_of(period, match["topic"]) if period else {}
    return call("forget", topic=topic or None, **days) if topic or period else None


@only_for_the_store
def maybe_forget(match: Match, store: Store) -> Command | None:
    """ "Forget the music" may be no more than a change of mind."""
    topic, period = _to_forget(match, store)
    return forget(match) if (topic or period) and store.eraser.plan(topic, period) else None


def _to_forget(match: Match, store: Store) -> tuple[str, Period | None]:
    topic = pattern(match.locale, "owned_talk").sub("", match["topic"])
    dated = store.dates_in(topic, match.now)
    rest = dated.rest if Topic(dated.rest).words else ""
    if len(dated.periods) == 1 and not _day_was_said(match, topic, rest, store):
        return rest, dated.periods[0]
    is_a_topic = Topic(topic).words or names.known_as(topic, store.speakers())
    return (topic if is_a_topic else ""), None


def _day_was_said(match: Match, topic: str, rest: str, store: Store) -> bool:
    """In "that my exam is on Monday" the day is part of what was said, not when it was said."""
    if rest:
        return bool(store.eraser.plan(topic))
    return bool(pattern(match.locale, "named_day").match(topic) and store.eraser.plan(topic).facts)
