"""Storing a fact, and telling which older ones it outdates. Nothing here erases."""

from dataclasses import replace

from robot.skills.memory.facts.claims import MAX_FACT_CHARS, Claim, claims_in, is_change, restates
from robot.skills.memory.refusal import Refusal
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import matching
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.text.household import each_word
from robot.skills.memory.text.languages import locale_of, pattern
from robot.skills.memory.text.words import only_resembles, plain, says


def remember(store: Store, fact: Item, replaces: str = "") -> list[Item]:
    """Store `fact`, and return the older facts that it has outdated."""
    fact = checked(store, fact)
    named = _named_by(store, replaces, fact) if replaces.strip() else []
    outdated = list(dict.fromkeys(named + outdated_by(store, fact, correcting=bool(named))))
    store.add([fact], outdating=outdated)
    return outdated


def checked(store: Store, fact: Item) -> Item:
    fact = replace(fact, text=tidied(fact.text))
    if not fact.text:
        raise Refusal(store.locale, "empty_fact")
    if len(fact.text) > MAX_FACT_CHARS:
        raise Refusal(store.locale, "long_fact", limit=MAX_FACT_CHARS)
    return fact


def tidied(text: str) -> str:
    return " ".join(text.split()).rstrip(".。")


def current(store: Store) -> list[Item]:
    """The facts that nothing has corrected, newest first."""
    return [fact for fact in reversed(store.all(ItemKind.FACT)) if not fact.outdated]


def outdated_by(store: Store, fact: Item, *, correcting: bool = False) -> list[Item]:
    """The facts of which `fact` leaves nothing standing, newest first."""
    return [
        old
        for old in current(store)
        if all(
            overrules(store, fact, old, claim, correcting=correcting)
            for claim in claims_in(old.text)
        )
    ]


def overrules(
    store: Store, new: Item, old: Item, claim: Claim, *, correcting: bool = False
) -> bool:
    """Whether the fact `new` takes the place of one claim of the fact `old`."""
    return any(
        restates(newer, claim, correcting=correcting)
        and _may_correct(store, new, old, correcting=correcting or is_change(newer))
        for newer in claims_in(new.text)
    )


def shares_a_subject(store: Store, text: str) -> bool:
    """Whether something is known of the thing that `text` speaks of."""
    thing = claims_in(text)[0].thing
    known = (claim for fact in current(store) for claim in claims_in(fact.text))
    return any(thing.is_same(claim.thing) for claim in known)


def holding(store: Store, topic: str) -> list[Item]:
    """The current facts that hold every word of `topic`, newest first."""
    found = _indexed(store, topic, " AND ")
    return [fact for fact in found if not _is_opposite(topic, fact.text)]


def mentioning(store: Store, topic: str) -> list[Item]:
    """The current facts that hold any word of `topic`, newest first."""
    return _indexed(store, topic, " OR ")


def _indexed(store: Store, topic: str, operator: str) -> list[Item]:
    with store.file.read() as db:
        facts = matching(db, operator.join(each_word(topic)), ItemKind.FACT).values()
    found = (fact for fact in facts if not (fact.outdated or only_resembles(fact.text, topic)))
    return sorted(found, key=lambda fact: fact.time, reverse=True)


def _is_opposite(topic: str, text: str) -> bool:
    """The word index cannot tell 燃えないゴミ from 燃えるゴミ."""
    topic, text = plain(topic), plain(text)
    asked, told = (set(pattern(locale_of(one), "negated").findall(one)) for one in (topic, text))
    return any(stem in topic for stem in told - asked) or bool(asked - told)


def _named_by(store: Store, words: str, new: Item) -> list[Item]:
    found = [old for old in holding(store, words) if _may_correct(store, new, old, correcting=True)]
    found = [old for old in found if old.text == words] or found
    if len({old.text for old in found}) > 1:
        texts = "; ".join(old.text for old in found)
        raise Refusal(store.locale, "which_fact", facts=texts)
    return found


def _may_correct(store: Store, new: Item, old: Item, *, correcting: bool) -> bool:
    """Anyone may correct "the gate code", but one person's "my" is not another's."""
    if names.same(new.speaker, old.speaker):
        return True
    one_is_unknown = not (new.speaker and old.speaker)
    if says("own_affair", new.text) or says("own_affair", old.text):
        return correcting and one_is_unknown and _lives_alone(store, new.speaker or old.speaker)
    return correcting or one_is_unknown or _is_shared(old)


def _is_shared(fact: Item) -> bool:
    return bool(pattern(claims_in(fact.text)[0].locale, "shared").search(plain(fact.text)))


def _lives_alone(store: Store, name: str) -> bool:
    """As far as the robot can tell: no one else has told it a fact by name."""
    return all(names.same(fact.speaker, name) for fact in store.all(ItemKind.FACT) if fact.speaker)
