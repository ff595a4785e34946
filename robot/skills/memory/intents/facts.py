"""Remembering and correcting."""

import re
from dataclasses import replace
from itertools import takewhile

from robot.core.services import Asker
from robot.kit.command import Command, Suggestion, call
from robot.kit.match import Match
from robot.skills.memory.facts import keeping, questions
from robot.skills.memory.facts.amending import amended
from robot.skills.memory.facts.claims import Aspect, claims_in
from robot.skills.memory.intents.stored import speaker_of, with_store
from robot.skills.memory.intents.whose import asking_who_speaks
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import plain


@with_store
def remember(match: Match, store: Store) -> Command | None:
    return call("remember", fact=_fact_as_written(match)) if _is_a_fact(match) else None


def remember_something(match: Match) -> Command | None:
    return match.ask("what_to_remember", "memory.empty_fact") if Store in match.services else None


what_to_remember = remember


def remember_statement(match: Match) -> Command | None:
    return (
        remember(match) if pattern(match.locale, "statement").search(plain(match["fact"])) else None
    )


@with_store
def correct(match: Match, store: Store) -> Command | None:
    if not (_is_a_fact(match) and keeping.shares_a_subject(store, match["fact"])):
        return None
    return _correction(match, store, _fact_as_written(match))


@with_store
def report_change(match: Match, store: Store) -> Command | None:
    """ "I moved the key to the shed" needs no "remember", nor does any known thing's change."""
    text = keeping.tidied(pattern(match.locale, "opening").sub("", match.heard))
    if pattern(match.locale, "no_statement").search(text):
        return None
    fact = Item(ItemKind.FACT, match.now, text, speaker_of(match))
    claim = claims_in(text)[0]
    is_put_away = claim.put and claim.thing.is_a("things") and claim.says("spot", claim.value)
    is_news = is_put_away and not match.services[Asker].overheard
    return call("remember", fact=text) if is_news or keeping.outdated_by(store, fact) else None


@with_store
def offer_to_remember(match: Match, store: Store) -> Command | None:
    """A bare "my glasses are on the shelf", said to the robot, may be meant to be kept."""
    if match.waiting and match.waiting.answer == "what_to_remember":
        return None
    text = keeping.tidied(pattern(match.locale, "opening").sub("", match.heard))
    doubts = (pattern(match.locale, name) for name in ("no_statement", "no_plain_telling"))
    if match.services[Asker].overheard or any(doubt.search(text) for doubt in doubts):
        return None
    claim = claims_in(text)[0]
    is_somewhere = claim.aspects is Aspect.PLACE and claim.says("spot", claim.value)
    if not (is_somewhere and claim.thing.is_a("things")):
        return None
    storing = replace(
        asking_who_speaks(call("remember", fact=text), match, store), skill=match.skill
    )
    question = match.reply("memory.shall_i_remember")
    return replace(question, missing=Suggestion(lambda _: storing), guess=True)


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
def correct_a_part(match: Match, store: Store) -> Command | None:
    """ "No, the red box", straight after one fact was stored or told."""
    fact = _fact_before(match)
    text = amended(fact, match["part"]) if fact else ""
    return call("remember", fact=text, replaces=fact) if text and text != fact else None


@with_store
def go_back(match: Match, store: Store) -> Command | None:
    """Tells the outdated fact again, unless its words would now mean another day."""
    former = questions.answering(store, match["topic"], "before", speaker_of(match))
    if not former:
        return None
    old = former[0]
    if old.time.date() != match.now.date() and questions.is_tied_to_its_day(old):
        return call("list_facts", topic=match["topic"], asking="before")
    return _correction(match, store, old.text)


def _correction(match: Match, store: Store, text: str) -> Command:
    fact = Item(ItemKind.FACT, match.now, text, speaker_of(match))
    outdated = keeping.outdated_by(store, fact, correcting=True)
    return call("remember", fact=text, replaces=outdated[0].text if outdated else None)


def _fact_before(match: Match) -> str:
    if stored := match.just_called("remember"):
        return keeping.tidied(stored.result.get("remembered", ""))
    told = match.just_called("list_facts")
    return (
        told.result[0]["fact"]
        if told and isinstance(told.result, list) and len(told.result) == 1
        else ""
    )


def _subject_before(match: Match, store: Store) -> str:
    """What the turn before stored or looked up a fact about, as it was spelt."""
    for called in match.previous:
        if called.name == "list_facts" and called.arguments.get("asking") in questions.OF_A_THING:
            return str(called.arguments["topic"])
        if called.name == "remember":
            text = str(called.arguments.get("fact", ""))
            subject = claims_in(text)[-1].subject
            found = re.search(re.escape(subject), text, re.IGNORECASE)
            return found[0] if found else subject
    return ""


def _is_a_fact(match: Match) -> bool:
    return not pattern(match.locale, "not_a_fact").fullmatch(plain(match["fact"]))


def _fact_as_written(match: Match) -> str:
    """With the last marks of "O-" or "Tulip42!", which the matcher takes for punctuation."""
    fact: str = match["fact"]
    _, found, after = match.heard.rpartition(fact.split()[-1])
    is_a_code = pattern(match.locale, "code").search(fact)
    is_a_question = pattern(match.locale, "question").search(match.heard)
    marks = "-" if not is_a_code else "-!！" if is_a_question else "-!！?？"
    return fact + "".join(takewhile(marks.__contains__, after)) if found else fact
