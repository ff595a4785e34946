"""What is said of a question about the house that no fact answers."""

import re
from dataclasses import replace

from robot.kit.command import Command, Detail
from robot.kit.match import Match
from robot.skills.memory.facts import keeping
from robot.skills.memory.facts.questions import Asking
from robot.skills.memory.facts.things import Thing
from robot.skills.memory.store import Store
from robot.skills.memory.text.words import says

AFTER_A_MISS = "after_a_miss"
_LONGEST_NAME = 4  # words


def is_of_the_house(match: Match, topic: str, asking: Asking) -> bool:
    """ "My keys" and "the wifi password" are. Paris, love and "my timer" are not."""
    thing = Thing.named(topic, match.locale)
    if says("not_ours", topic) or not 0 < len(thing.words) <= _LONGEST_NAME:
        return False
    if any(re.search(match.locale.of("memory")["full_name"], name) for name in thing.owners):
        return False
    is_ours = says("ours", topic)
    if asking == "where":
        return is_ours or "we_put" in match or thing.is_a("things")
    if asking == "which":
        return says("private_matter", topic)
    is_owned = is_ours or bool(thing.owners)
    return thing.is_a("details") and (is_owned or says("private_matter", topic))


def untold(match: Match, store: Store, topic: str, asking: Asking) -> Command:
    """A fact that has the words may have said it in a way that was not understood."""
    key = "unknown" if keeping.holding(store, topic) else "untold"
    words = match.locale.of("memory")
    thing = topic
    for mine, yours in words["as_yours"].items():
        thing = re.sub(mine, yours, thing)
    is_a_name = asking in ("what", "when", "where") and "asking" not in match
    verb = words["to_be"][says("plural", topic)]
    reply = match.reply(f"memory.{key}_{asking if is_a_name else 'that'}", thing=thing, be=verb)
    asked = (("asked_of", topic), ("asked", asking))
    return replace(reply, guess=True, missing=Detail(AFTER_A_MISS, asked))
