"""Which facts answer a question."""

import re
from typing import Literal, NamedTuple

from robot.skills.memory.facts import keeping
from robot.skills.memory.facts.claims import Aspect, Claim, claims_in
from robot.skills.memory.facts.rewording import Question
from robot.skills.memory.facts.things import Thing
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.text.languages import locale_of, pattern
from robot.skills.memory.text.words import plain, says

Asking = Literal["what", "when", "where", "before", "who", "which", "whether"]
OF_A_THING = ("what", "when", "where", "before")


class _Told(NamedTuple):
    fact: Item
    claim: Claim


def about(store: Store, topic: str, speaker: str) -> list[Item]:
    """The current facts that mention `topic`, newest first."""
    if not topic.strip():
        return keeping.current(store)
    if says("oneself", topic):
        return _of_the_speaker(keeping.current(store), speaker)
    found = keeping.holding(store, topic)
    mine = says("mine", topic)
    return _speakers_own(found, speaker) if mine else found


def answering(store: Store, topic: str, asking: Asking, speaker: str) -> list[Item]:
    """Newest first. For "who", "which" and "whether", `topic` is the rest of the question."""
    if asking == "before":
        return _former(store, topic, speaker)
    by_name = _by_name(store, keeping.current(store), topic, asking, speaker)
    return by_name or _in_other_words(store, topic, asking, speaker)


def answered(store: Store, topics: list[str], asking: Asking, speaker: str) -> str:
    """The first of several names for one topic that has an answer; empty if none has."""
    if asking == "before":
        return next((topic for topic in topics if _former(store, topic, speaker)), "")
    current = keeping.current(store) if asking in OF_A_THING else []
    named = next(
        (topic for topic in topics if _by_name(store, current, topic, asking, speaker)), ""
    )
    return named or (topics[0] if _in_other_words(store, topics[0], asking, speaker) else "")


def _by_name(
    store: Store, current: list[Item], topic: str, asking: Asking, speaker: str
) -> list[Item]:
    if asking not in OF_A_THING:
        return []
    standing = _standing(store, _of_the_thing(current, topic, speaker))
    if asking == "what":  # "the password is on the fridge" will do if nothing better is known
        found = [one for one in standing if one.claim.aspects is not Aspect.PLACE] or standing
    else:
        wanted = Aspect.WHEN if asking == "when" else Aspect.PLACE
        found = [one for one in standing if one.claim.aspects & wanted]
    return _closest(found, topic, speaker)


def _in_other_words(store: Store, topic: str, asking: Asking, speaker: str) -> list[Item]:
    if not (mentioning := keeping.mentioning(store, topic)):
        return []
    question, thing = Question(topic), Thing.named(topic, locale_of(topic))
    told = [
        _Told(fact, claim)
        for fact in mentioning
        for claim in claims_in(fact.text)
        if _is_of_the_kind(claim, asking, thing)
        and (asking == "whether" or question.agrees_with(claim))
        and (
            question.asks_who_of(claim) or question.asks_whom_of(claim, fact.speaker)
            if asking == "who"
            else question.is_about(claim, fact.speaker)
        )
        and not (asking in ("what", "when") and thing.owners and question.only_qualifies(claim))
    ]
    found = list(dict.fromkeys(one.fact for one in _standing(store, told)))
    return _speakers_own(found, speaker) if says("mine", topic) else found


def _is_of_the_kind(claim: Claim, asking: Asking, thing: Thing) -> bool:
    """The phone charger is not found by "the phone is on the charger"."""
    match asking:
        case "what":
            return bool(thing.owners)
        case "when":
            return bool(claim.aspects & Aspect.WHEN)
        case "where":
            return not (claim.subject or thing.is_a("things")) and claim.says(
                "somewhere", claim.clause
            )
    return True


def _standing(store: Store, newest_first: list[_Told]) -> list[_Told]:
    return [
        old
        for at, old in enumerate(newest_first)
        if not any(keeping.overrules(store, new.fact, *old) for new in newest_first[:at])
    ]


def in_doubt(answers: list[Item]) -> set[Item]:
    """Those answers that say the same kind of thing of the same thing, so that either may hold."""
    told = [_Told(fact, claim) for fact in answers for claim in claims_in(fact.text)]
    return {
        one.fact
        for one in told
        for other in told
        if one.fact != other.fact
        and (one.claim.thing.is_same(other.claim.thing) or _either_is_formless(one, other))
        and one.claim.aspects & other.claim.aspects & _exclusive(one.claim)
    }


def is_tied_to_its_day(fact: Item) -> bool:
    """ "The trip is tomorrow" means nothing without the day on which it was said."""
    return says("relative", fact.text)


def _either_is_formless(one: _Told, other: _Told) -> bool:
    return not (one.claim.subject and other.claim.subject)


def _exclusive(claim: Claim) -> Aspect:
    """A son has one place at a time, but may be allergic to both eggs and peanuts."""
    if claim.says("many_sided", claim.subject):
        return Aspect.WHEN | Aspect.PLACE
    return ~Aspect(0)


def _former(store: Store, topic: str, speaker: str) -> list[Item]:
    holding_now = {fact.text for fact in keeping.current(store)}
    outdated = [fact for fact in store.all(ItemKind.FACT)[::-1] if fact.text not in holding_now]
    told = _of_the_thing(outdated, topic, speaker)
    return _closest(told, topic, speaker)


def _of_the_thing(among: list[Item], topic: str, speaker: str) -> list[_Told]:
    asked = Thing.named(topic, locale_of(topic))
    return [
        _Told(fact, claim)
        for fact in among
        if not (asked.mine and speaker and fact.speaker) or names.same(fact.speaker, speaker)
        for claim in claims_in(fact.text)
        if asked.covers(claim.thing)
        or (asked.owners and not asked.mine and asked.covers(claim.thing.of(fact.speaker)))
        or (not claim.subject and _mentions(claim, plain(topic), asked))
    ]


def _mentions(claim: Claim, topic: str, asked: Thing) -> bool:
    """For a sentence of no known form: it opens with the very phrase, or has it after "my"."""
    ends = (
        found.end()
        for found in re.finditer(re.escape(topic), claim.clause)
        if asked.mine or not found.start()
    )
    after = pattern(claim.locale, "after_a_thing")
    return bool(asked.words) and any(after.match(claim.clause, end) for end in ends)


def _closest(told: list[_Told], topic: str, speaker: str) -> list[Item]:
    """ "The guest password" answers for "the password" only if nothing has that very name."""
    asked = Thing.named(topic, locale_of(topic))
    exact = [one for one in told if not one.claim.subject or asked.is_same(one.claim.thing)]
    found = list(dict.fromkeys(one.fact for one in exact or told))
    return _speakers_own(found, speaker) if asked.mine else found


def _of_the_speaker(newest_first: list[Item], speaker: str) -> list[Item]:
    """What they told, and what others told of them. Bob's present for them is Bob's affair."""
    if not speaker:
        return [fact for fact in newest_first if not fact.speaker]
    own = _speakers_own(newest_first, speaker)
    return [fact for fact in newest_first if fact in own or _opens_with(fact.text, speaker)]


def _opens_with(text: str, name: str) -> bool:
    spelling = names.mentioned(text, [name]).get(name)
    return bool(spelling and plain(text).startswith(spelling)) and not says("mine", text)


def _speakers_own(newest_first: list[Item], speaker: str) -> list[Item]:
    """Their facts, and any told since with no name given, which may well be theirs too."""
    if not speaker:
        return newest_first
    own = [fact for fact in newest_first if names.same(fact.speaker, speaker)]
    since = newest_first[: newest_first.index(own[0])] if own else newest_first
    return [fact for fact in since if not fact.speaker] + own
