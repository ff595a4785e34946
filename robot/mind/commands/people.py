"""Who is speaking."""

import re

from robot.core.services import Asker
from robot.memory import Store, names
from robot.memory.words import plain
from robot.mind.command import Command
from robot.mind.commands.request import Request, call
from robot.mind.commands.stored import with_store


@with_store
def introduce(request: Request, store: Store) -> Command | None:
    name = request["person"]
    if len(name.split()) > 3 or _rule(request, "not_a_name").fullmatch(plain(name)):
        return None
    return call("set_speaker", name=name.title() if name.islower() else name)


def maybe_introduce(request: Request) -> Command | None:
    """ "I'm Mika" names someone; "I'm Hungry" and 私はコーヒーです do not."""
    is_a_name = _rule(request, "likely_name").fullmatch(names.bare(request["person"]))
    return call_me(request) if is_a_name else come_back(request)


def call_me(request: Request) -> Command | None:
    """ "Call me Sunny" names someone, and "call me tomorrow" does not."""
    name = request["person"]
    is_a_day = Store in request.services and request.services[Store].period(name, request.now)
    if _rule(request, "nickname").fullmatch(name) and not is_a_day:
        return introduce(request)
    return come_back(request)


@with_store
def come_back(request: Request, store: Store) -> Command | None:
    known = names.known_as(request["person"], store.speakers())
    return call("set_speaker", name=known) if known else None


def who_am_i(request: Request) -> Command | None:
    name = request.services[Asker].speaker
    return request.reply("memory.you_are", name=name) if name else None


def _rule(request: Request, name: str) -> re.Pattern[str]:
    return re.compile(request.locale.data("sentences/people")[name])
