"""Questions. One that nothing answers is left to the model, if there is one."""

import re
from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.memory import profiles
from robot.skills.memory.facts import keeping, questions
from robot.skills.memory.facts.questions import Asking
from robot.skills.memory.intents.stored import days_of, only_for_the_store, speaker_of, with_store
from robot.skills.memory.intents.untold import is_of_the_house, untold
from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import plain, says, terms


@with_store
def look_up(match: Match, store: Store) -> Command | None:
    return _asked(match, store, match["topic"], "what")


@with_store
def look_up_time(match: Match, store: Store) -> Command | None:
    return _asked(match, store, match["topic"], "when")


@with_store
def look_up_place(match: Match, store: Store) -> Command | None:
    return _asked(match, store, match["topic"], "where")


look_for = look_up_place


@with_store
def look_up_former(match: Match, store: Store) -> Command | None:
    return answer(match, store, match["topic"], "before")


@with_store
def look_up_habit(match: Match, store: Store) -> Command | None:
    """The question repeats the words of a fact: "when do the bins go out?"."""
    topic = ", ".join(match.each("topic") + match.each("kind"))
    asking = match.get("asking", "which")
    return _asked(match, store, topic, "which" if asking == "what" else asking)


@with_store
def look_up_who(match: Match, store: Store) -> Command | None:
    return answer(match, store, match["topic"], "who")


@with_store
def look_up_whether(match: Match, store: Store) -> Command | None:
    """It can only quote the fact, where a model would say yes or no."""
    found = answer(match, store, match["topic"], "whether")
    return found and replace(found, guess=True)


@with_store
def look_up_birthday(match: Match, store: Store) -> Command | None:
    name = pattern(match.locale, "possessive").sub("", match["person"])
    own = pattern(match.locale, "mine").fullmatch(plain(name))
    profile = profiles.find(store, speaker_of(match) if own else name)
    topic = match.locale.say("memory.my_birthday" if own else "memory.birthday_of", name=name)
    told = questions.answering(store, topic, "what", speaker_of(match))
    if told and not (profile and profile.time > told[0].time):
        return call("list_facts", topic=topic, asking="what")
    return (
        call("get_profile", name=profile.speaker)
        if profile
        else _asked(match, store, topic, "when")
    )


@only_for_the_store
def list_facts(match: Match, store: Store) -> Command | None:
    return call("list_facts") if keeping.current(store) else None


@only_for_the_store
def facts_about_me(match: Match, store: Store) -> Command | None:
    topic, speaker = match.locale.of("memory")["me"], speaker_of(match)
    if questions.about(store, topic, speaker) if speaker else keeping.current(store):
        return call("list_facts", topic=topic)
    return replace(match.reply("memory.nothing_of_you"), guess=True) if speaker else None


@with_store
def facts_about(match: Match, store: Store) -> Command | None:
    topic = match["topic"]
    if says("oneself", topic):
        return None  # "do you remember me?" asks for no list
    if terms(topic) and questions.about(store, topic, speaker_of(match)):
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


def answer(match: Match, store: Store, topic: str, asking: Asking) -> Command | None:
    name = questions.answered(store, _other_names(match, topic, asking), asking, speaker_of(match))
    return call("list_facts", topic=name, asking=asking) if name else None


def _asked(match: Match, store: Store, topic: str, asking: Asking) -> Command | None:
    topic = pattern(match.locale, "lead_in").sub("", topic)
    if found := answer(match, store, topic, asking):
        return found
    return untold(match, store, topic, asking) if is_of_the_house(match, topic, asking) else None


def _other_names(match: Match, topic: str, asking: Asking) -> list[str]:
    """They answer for each other: "my dog" and "my dog's name", "the bins" and "bin day"."""
    changes = match.locale.of("memory")["also_called"].get(asking, {})
    others = (re.sub(said, meant, topic, count=1) for said, meant in changes.items())
    return list(dict.fromkeys([topic, *others]))
