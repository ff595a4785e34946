"""Remembering and looking up. A look-up that finds nothing is left to the model."""

import re
from itertools import takewhile

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.memory import profiles
from robot.skills.memory.facts import keeping, questions
from robot.skills.memory.facts.claims import Aspect, claims_in
from robot.skills.memory.facts.questions import Asking
from robot.skills.memory.intents.stored import days_of, only_for_the_store, with_store
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import plain, terms


@with_store
def remember(match: Match, store: Store) -> Command | None:
    return call("remember", fact=_fact_as_written(match)) if _is_a_fact(match) else None


def remember_something(match: Match) -> Command | None:
    return match.ask("what_to_remember", "memory.empty_fact") if Store in match.services else None


what_to_remember = remember


def remember_statement(match: Match) -> Command | None:
    return remember(match) if _rule(match, "statement").search(plain(match["fact"])) else None


@with_store
def correct(match: Match, store: Store) -> Command | None:
    if not (_is_a_fact(match) and keeping.shares_a_subject(store, match["fact"])):
        return None
    return _correction(match, store, _fact_as_written(match))


@with_store
def report_change(match: Match, store: Store) -> Command | None:
    """ "I moved the key to the shed" needs no "remember" if it outdates what is known."""
    text = keeping.tidied(_rule(match, "opening").sub("", match.heard))
    if _rule(match, "no_statement").search(text):
        return None
    fact = Item(ItemKind.FACT, match.now, text, _speaker(match))
    return call("remember", fact=text) if keeping.outdated_by(store, fact) else None


@with_store
def correct_it(match: Match, store: Store) -> Command | None:
    """ "Actually it's in the red box", straight after a fact was stored or told."""
    if not (subject := _subject_before(match, store)):
        return None
    form = "memory.they_are" if "plural" in match else "memory.it_is"
    text = match.locale.say(form, thing=subject, value=_fact_as_written(match))
    claim = claims_in(text)[0]
    is_vague = Aspect.OTHER in claim.aspects and not any(map(str.isdecimal, claim.value))
    is_whole = bool(claims_in(match["fact"])[0].subject)
    return None if is_vague or is_whole else _correction(match, store, text)


@with_store
def go_back(match: Match, store: Store) -> Command | None:
    """Tells the outdated fact again, unless its words would now mean another day."""
    former = questions.answering(store, match["topic"], "before", _speaker(match))
    if not former:
        return None
    old = former[0]
    if old.time.date() != match.now.date() and questions.is_tied_to_its_day(old):
        return call("list_facts", topic=match["topic"], asking="before")
    return _correction(match, store, old.text)


@with_store
def look_up(match: Match, store: Store) -> Command | None:
    """A thing and its name answer for each other: "my dog is Max", "my dog's name is Max"."""
    whole = match["topic"]
    name_of = match.locale.say("memory.name_of", thing=whole)
    topics = dict.fromkeys([whole, _rule(match, "name_of").sub("", whole), name_of])
    return next(filter(None, (_answer(match, store, topic, "what") for topic in topics)), None)


@with_store
def look_up_time(match: Match, store: Store) -> Command | None:
    return _answer(match, store, match["topic"], "when")


@with_store
def look_up_place(match: Match, store: Store) -> Command | None:
    return _answer(match, store, match["topic"], "where")


@with_store
def look_up_former(match: Match, store: Store) -> Command | None:
    return _answer(match, store, match["topic"], "before")


@with_store
def look_up_habit(match: Match, store: Store) -> Command | None:
    """The question repeats how a fact begins: "when do the bins go out?"."""
    topic = match["topic"]
    if " " not in topic or not terms(topic):
        return None
    if match["asking"] != "what":
        return _answer(match, store, topic, match["asking"])
    found = questions.about(store, topic, _speaker(match))
    if any(plain(fact.text).startswith(plain(topic)) for fact in found):
        return call("list_facts", topic=topic)
    return None


@with_store
def look_up_birthday(match: Match, store: Store) -> Command | None:
    name = _rule(match, "possessive").sub("", match["person"])
    own = pattern(match.locale, "mine").fullmatch(plain(name))
    profile = profiles.find(store, _speaker(match) if own else name)
    topic = match.locale.say("memory.my_birthday" if own else "memory.birthday_of", name=name)
    told = questions.answering(store, topic, "what", _speaker(match))
    if told and not (profile and profile.time > told[0].time):
        return call("list_facts", topic=topic, asking="what")
    return call("get_profile", name=profile.speaker) if profile else None


@only_for_the_store
def list_facts(match: Match, store: Store) -> Command | None:
    return call("list_facts") if keeping.current(store) else None


@with_store
def facts_about(match: Match, store: Store) -> Command | None:
    topic = match["topic"]
    if terms(topic) and questions.about(store, topic, _speaker(match)):
        return call("list_facts", topic=topic)
    return None


@only_for_the_store
def past_chats(match: Match, store: Store) -> Command | None:
    dated = store.dates_in(match["topic"], match.now)
    topic = " ".join(terms(dated.rest))
    if len(dated.periods) > 1 or not (dated.periods or topic):
        return None
    hits = [hit for hit in store.rank(dated) if hit.in_period or not dated.periods]
    said = [hit for hit in hits if hit.item.kind is ItemKind.MESSAGE and hit.item.role == "user"]
    if not any(hit.holds_every_word or not topic for hit in said):
        return None
    days = days_of(dated.periods[0], match["topic"]) if dated.periods else {}
    return call("recall_past_chats", topic=topic or None, **days)


def _correction(match: Match, store: Store, text: str) -> Command:
    fact = Item(ItemKind.FACT, match.now, text, _speaker(match))
    outdated = keeping.outdated_by(store, fact, correcting=True)
    return call("remember", fact=text, replaces=outdated[0].text if outdated else None)


def _subject_before(match: Match, store: Store) -> str:
    """What the turn before stored or looked up a fact about, as it was spelt."""
    for called in match.previous:
        if called.name == "list_facts" and called.arguments.get("asking"):
            return str(called.arguments["topic"])
        if called.name == "remember":
            text = str(called.arguments.get("fact", ""))
            subject = claims_in(text)[-1].subject
            found = re.search(re.escape(subject), text, re.IGNORECASE)
            return found[0] if found else subject
    return ""


def _answer(match: Match, store: Store, topic: str, asking: Asking) -> Command | None:
    if questions.answering(store, topic, asking, _speaker(match)):
        return call("list_facts", topic=topic, asking=asking)
    return None


def _is_a_fact(match: Match) -> bool:
    return not _rule(match, "not_a_fact").fullmatch(plain(match["fact"]))


def _fact_as_written(match: Match) -> str:
    """With the last marks of "O-" or "Tulip42!", which the matcher takes for punctuation."""
    fact: str = match["fact"]
    _, found, after = match.heard.rpartition(fact.split()[-1])
    is_a_code = _rule(match, "code").search(fact)
    is_a_question = _rule(match, "question").search(match.heard)
    marks = "-" if not is_a_code else "-!！" if is_a_question else "-!！?？"
    return fact + "".join(takewhile(marks.__contains__, after)) if found else fact


def _speaker(match: Match) -> str:
    asker: Asker = match.services[Asker]
    return asker.speaker


def _rule(match: Match, name: str) -> re.Pattern[str]:
    return re.compile(match.locale.of("memory")[name])
