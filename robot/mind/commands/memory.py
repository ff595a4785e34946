"""Remembering and looking up. A look-up that finds nothing is left to the model."""

import re

from robot.core.services import Asker
from robot.memory import Item, Kind, Store, facts, names, profiles
from robot.memory.words import KATAKANA, pattern, plain, terms
from robot.mind.command import Command
from robot.mind.commands.request import Request, call
from robot.mind.commands.stored import days_of, only_for_the_store, with_store

_LOOKS_LIKE_A_NAME = re.compile(rf"[A-ZÀ-Þ][a-zß-ÿ]+(?:[ -][A-Z][a-z]+)?|[{KATAKANA}]{{2,5}}")


@with_store
def remember(request: Request, store: Store) -> Command | None:
    if _rule(request, "not_a_fact").fullmatch(plain(request["fact"])):
        return None
    return call("remember", fact=request["fact"])


def remember_something(request: Request) -> Command | None:
    return (
        request.ask("what_to_remember", "memory.empty_fact") if Store in request.services else None
    )


what_to_remember = remember


def remember_statement(request: Request) -> Command | None:
    return remember(request) if _rule(request, "statement").search(plain(request["fact"])) else None


@with_store
def correct(request: Request, store: Store) -> Command | None:
    fact = Item(Kind.FACT, request.now, request["fact"], _speaker(request))
    return remember(request) if facts.outdated_by(store, fact) else None


@with_store
def look_up(request: Request, store: Store) -> Command | None:
    """A thing and its name answer for each other: "my dog is Max", "my dog's name is Max"."""
    whole = request["topic"]
    name_of = request.locale.say("memory.name_of", thing=whole)
    for topic in dict.fromkeys([whole, _rule(request, "name_of").sub("", whole), name_of]):
        if facts.answering(store, topic, _speaker(request)):
            return call("list_facts", topic=topic)
    return None


@with_store
def look_up_place(request: Request, store: Store) -> Command | None:
    found = facts.answering(store, request["topic"], _speaker(request))
    if any(facts.subject(fact.text, store.locale).form != "naming" for fact in found):
        return call("list_facts", topic=request["topic"])
    return None


@with_store
def look_up_habit(request: Request, store: Store) -> Command | None:
    """The question repeats how a fact begins: "when do the bins go out?"."""
    topic = request["topic"]
    found = facts.about(store, topic, _speaker(request)) if terms(topic, store.locale) else []
    if " " in topic and any(plain(fact.text).startswith(plain(topic)) for fact in found):
        return call("list_facts", topic=topic)
    return None


@with_store
def look_up_birthday(request: Request, store: Store) -> Command | None:
    name = _rule(request, "possessive").sub("", request["person"])
    own = pattern(request.locale, "mine").fullmatch(plain(name))
    profile = profiles.find(store, _speaker(request) if own else name)
    topic = request.locale.say("memory.my_birthday" if own else "memory.birthday_of", name=name)
    told = facts.answering(store, topic, _speaker(request))
    if told and not (profile and profile.time > told[0].time):
        return call("list_facts", topic=topic)
    return call("get_profile", name=profile.speaker) if profile else None


@only_for_the_store
def list_facts(request: Request, store: Store) -> Command | None:
    return call("list_facts") if store.all(Kind.FACT) else None


@with_store
def facts_about(request: Request, store: Store) -> Command | None:
    topic = request["topic"]
    if terms(topic, store.locale) and facts.about(store, topic, _speaker(request)):
        return call("list_facts", topic=topic)
    return None


@only_for_the_store
def past_chats(request: Request, store: Store) -> Command | None:
    dated = store.dates_in(request["topic"], request.now)
    topic = " ".join(terms(dated.rest, store.locale))
    if len(dated.periods) > 1 or not (dated.periods or topic):
        return None
    hits = [hit for hit in store.rank(dated) if hit.in_period or not dated.periods]
    said = [hit for hit in hits if hit.item.kind is Kind.MESSAGE and hit.item.role == "user"]
    if not any(hit.holds_every_word or not topic for hit in said):
        return None
    days = days_of(dated.periods[0], request["topic"]) if dated.periods else {}
    return call("recall_past_chats", topic=topic or None, **days)


@with_store
def introduce(request: Request, store: Store) -> Command | None:
    name = request["person"]
    if len(name.split()) > 3 or _rule(request, "not_a_name").fullmatch(plain(name)):
        return None
    return call("set_speaker", name=name.title() if name.islower() else name)


def maybe_introduce(request: Request) -> Command | None:
    """ "I'm Mika" names someone, and "I'm tired" does not."""
    if _LOOKS_LIKE_A_NAME.fullmatch(name := request["person"]):
        is_a_day = Store in request.services and request.services[Store].period(name, request.now)
        return come_back(request) or (None if is_a_day else introduce(request))
    return come_back(request)


@with_store
def come_back(request: Request, store: Store) -> Command | None:
    known = names.known_as(request["person"], store.speakers())
    return call("set_speaker", name=known) if known else None


def who_am_i(request: Request) -> Command | None:
    return request.reply("memory.you_are", name=name) if (name := _speaker(request)) else None


def _speaker(request: Request) -> str:
    asker: Asker = request.services[Asker]
    return asker.speaker


def _rule(request: Request, name: str) -> re.Pattern[str]:
    return re.compile(request.locale.data("sentences/memory")[name])
