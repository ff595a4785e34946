"""Remembering and looking up. A look-up that finds nothing is left to the model."""

import re
from itertools import takewhile

from robot.core.services import Asker
from robot.memory import Item, Kind, Store, facts, profiles, questions
from robot.memory.claims import Aspect, claims_in
from robot.memory.questions import Asking
from robot.memory.words import pattern, plain, terms
from robot.mind.command import Command
from robot.mind.commands.request import Request, call
from robot.mind.commands.stored import days_of, only_for_the_store, with_store


@with_store
def remember(request: Request, store: Store) -> Command | None:
    return call("remember", fact=_fact_as_written(request)) if _is_a_fact(request) else None


def remember_something(request: Request) -> Command | None:
    return (
        request.ask("what_to_remember", "memory.empty_fact") if Store in request.services else None
    )


what_to_remember = remember


def remember_statement(request: Request) -> Command | None:
    return remember(request) if _rule(request, "statement").search(plain(request["fact"])) else None


@with_store
def correct(request: Request, store: Store) -> Command | None:
    if not (_is_a_fact(request) and facts.shares_a_subject(store, request["fact"])):
        return None
    return _correction(request, store, _fact_as_written(request))


@with_store
def report_change(request: Request, store: Store) -> Command | None:
    """ "I moved the key to the shed" needs no "remember" if it outdates what is known."""
    text = facts.tidied(_rule(request, "opening").sub("", request.heard))
    if _rule(request, "no_statement").search(text):
        return None
    fact = Item(Kind.FACT, request.now, text, _speaker(request))
    return call("remember", fact=text) if facts.outdated_by(store, fact) else None


@with_store
def correct_it(request: Request, store: Store) -> Command | None:
    """ "Actually it's in the red box", straight after a fact was stored or told."""
    if not (subject := _subject_before(request, store)):
        return None
    form = "memory.they_are" if "plural" in request else "memory.it_is"
    text = request.locale.say(form, thing=subject, value=_fact_as_written(request))
    claim = claims_in(text, store.locale)[0]
    is_vague = Aspect.OTHER in claim.aspects and not any(map(str.isdecimal, claim.value))
    is_whole = bool(claims_in(request["fact"], store.locale)[0].subject)
    return None if is_vague or is_whole else _correction(request, store, text)


@with_store
def go_back(request: Request, store: Store) -> Command | None:
    """Tells the outdated fact again, unless its words would now mean another day."""
    former = questions.answering(store, request["topic"], "before", _speaker(request))
    if not former:
        return None
    old = former[0]
    if old.time.date() != request.now.date() and questions.is_tied_to_its_day(old, store.locale):
        return call("list_facts", topic=request["topic"], asking="before")
    return _correction(request, store, old.text)


@with_store
def look_up(request: Request, store: Store) -> Command | None:
    """A thing and its name answer for each other: "my dog is Max", "my dog's name is Max"."""
    whole = request["topic"]
    name_of = request.locale.say("memory.name_of", thing=whole)
    topics = dict.fromkeys([whole, _rule(request, "name_of").sub("", whole), name_of])
    return next(filter(None, (_answer(request, store, topic, "what") for topic in topics)), None)


@with_store
def look_up_time(request: Request, store: Store) -> Command | None:
    return _answer(request, store, request["topic"], "when")


@with_store
def look_up_place(request: Request, store: Store) -> Command | None:
    return _answer(request, store, request["topic"], "where")


@with_store
def look_up_former(request: Request, store: Store) -> Command | None:
    return _answer(request, store, request["topic"], "before")


@with_store
def look_up_habit(request: Request, store: Store) -> Command | None:
    """The question repeats how a fact begins: "when do the bins go out?"."""
    topic = request["topic"]
    if " " not in topic or not terms(topic, store.locale):
        return None
    if request["asking"] != "what":
        return _answer(request, store, topic, request["asking"])
    found = questions.about(store, topic, _speaker(request))
    if any(plain(fact.text).startswith(plain(topic)) for fact in found):
        return call("list_facts", topic=topic)
    return None


@with_store
def look_up_birthday(request: Request, store: Store) -> Command | None:
    name = _rule(request, "possessive").sub("", request["person"])
    own = pattern(request.locale, "mine").fullmatch(plain(name))
    profile = profiles.find(store, _speaker(request) if own else name)
    topic = request.locale.say("memory.my_birthday" if own else "memory.birthday_of", name=name)
    told = questions.answering(store, topic, "what", _speaker(request))
    if told and not (profile and profile.time > told[0].time):
        return call("list_facts", topic=topic, asking="what")
    return call("get_profile", name=profile.speaker) if profile else None


@only_for_the_store
def list_facts(request: Request, store: Store) -> Command | None:
    return call("list_facts") if facts.current(store) else None


@with_store
def facts_about(request: Request, store: Store) -> Command | None:
    topic = request["topic"]
    if terms(topic, store.locale) and questions.about(store, topic, _speaker(request)):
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


def _correction(request: Request, store: Store, text: str) -> Command:
    fact = Item(Kind.FACT, request.now, text, _speaker(request))
    outdated = facts.outdated_by(store, fact, correcting=True)
    return call("remember", fact=text, replaces=outdated[0].text if outdated else None)


def _subject_before(request: Request, store: Store) -> str:
    """What the turn before stored or looked up a fact about, as it was spelt."""
    for called in request.previous:
        if called.name == "list_facts" and called.arguments.get("asking"):
            return str(called.arguments["topic"])
        if called.name == "remember":
            text = str(called.arguments.get("fact", ""))
            subject = claims_in(text, store.locale)[-1].subject
            found = re.search(re.escape(subject), text, re.IGNORECASE)
            return found[0] if found else subject
    return ""


def _answer(request: Request, store: Store, topic: str, asking: Asking) -> Command | None:
    if questions.answering(store, topic, asking, _speaker(request)):
        return call("list_facts", topic=topic, asking=asking)
    return None


def _is_a_fact(request: Request) -> bool:
    return not _rule(request, "not_a_fact").fullmatch(plain(request["fact"]))


def _fact_as_written(request: Request) -> str:
    """With the last marks of "O-" or "Tulip42!", which the matcher takes for punctuation."""
    fact: str = request["fact"]
    _, found, after = request.heard.rpartition(fact.split()[-1])
    is_a_code = _rule(request, "code").search(fact)
    is_a_question = _rule(request, "question").search(request.heard)
    marks = "-" if not is_a_code else "-!！" if is_a_question else "-!！?？"
    return fact + "".join(takewhile(marks.__contains__, after)) if found else fact


def _speaker(request: Request) -> str:
    asker: Asker = request.services[Asker]
    return asker.speaker


def _rule(request: Request, name: str) -> re.Pattern[str]:
    return re.compile(request.locale.data("sentences/memory")[name])
