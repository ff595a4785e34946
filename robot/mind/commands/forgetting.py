"""Forgetting."""

from robot.core.services import Asker
from robot.locales.periods import Period
from robot.memory import Store, names
from robot.memory.topic import Topic, rule
from robot.mind.command import Command
from robot.mind.commands.request import Request, call
from robot.mind.commands.stored import days_of, only_for_the_store, with_store

_SETTING_TOOLS = ("set_timer", "set_reminder")


@with_store
def forget_everything(request: Request, store: Store) -> Command | None:
    return call("forget", everything=True)


@with_store
def forget_last(request: Request, store: Store) -> Command | None:
    """Just after a timer was set, it is the timer that is not wanted."""
    results = [c.result for c in request.services[Asker].last_calls if c.name in _SETTING_TOOLS]
    ids = [result["id"] for result in results if "id" in result]
    return call("cancel_timers", ids=ids) if ids else call("forget", last_turn=True)


@only_for_the_store
def forget(request: Request, store: Store) -> Command | None:
    topic, period = _to_forget(request, store)
    days = days_of(period, request["topic"]) if period else {}
    return call("forget", topic=topic or None, **days) if topic or period else None


@only_for_the_store
def maybe_forget(request: Request, store: Store) -> Command | None:
    """ "Forget the music" may be no more than a change of mind."""
    topic, period = _to_forget(request, store)
    return forget(request) if (topic or period) and store.eraser.plan(topic, period) else None


def _to_forget(request: Request, store: Store) -> tuple[str, Period | None]:
    topic = rule(request.locale, "possessive").sub("", request["topic"])
    dated = store.dates_in(topic, request.now)
    rest = dated.rest if Topic(dated.rest, store.locale).words else ""
    if len(dated.periods) == 1 and not _day_was_said(topic, rest, store):
        return rest, dated.periods[0]
    is_a_topic = Topic(topic, store.locale).words or names.known_as(topic, store.speakers())
    return (topic if is_a_topic else ""), None


def _day_was_said(topic: str, rest: str, store: Store) -> bool:
    """In "that my exam is on Monday" the day is part of what was said, not when it was said."""
    if rest:
        return bool(store.eraser.plan(topic))
    return bool(rule(store.locale, "named_day").match(topic) and store.eraser.plan(topic).facts)
