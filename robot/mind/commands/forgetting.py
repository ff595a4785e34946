"""Forgetting."""

import re

from robot.locales.periods import Period
from robot.memory import Store
from robot.memory.words import terms
from robot.mind.command import Command
from robot.mind.commands.request import Request, call
from robot.mind.commands.stored import days_of, only_for_the_store, with_store


@with_store
def forget_everything(request: Request, store: Store) -> Command | None:
    return call("forget", everything=True)


@with_store
def forget_last(request: Request, store: Store) -> Command | None:
    return call("forget", last_turn=True)


@only_for_the_store
def forget(request: Request, store: Store) -> Command | None:
    topic, period = _to_forget(request, store)
    days = days_of(period, request["topic"]) if period else {}
    return call("forget", topic=topic or None, **days) if topic or period else None


@only_for_the_store
def maybe_forget(request: Request, store: Store) -> Command | None:
    """ "Forget the music" may be no more than a change of mind."""
    topic, period = _to_forget(request, store)
    return forget(request) if (topic or period) and store.count(topic, period) else None


def _to_forget(request: Request, store: Store) -> tuple[str, Period | None]:
    topic = re.sub(request.locale.data("sentences/forgetting")["possessive"], "", request["topic"])
    dated = store.dates_in(topic, request.now)
    words = " ".join(terms(dated.rest, store.locale))
    # In "that my exam is on Monday" the day is part of what was said, not when it was said.
    if len(dated.periods) == 1 and not (words and store.count(topic)):
        return words, dated.periods[0]
    return (topic if words else ""), None
