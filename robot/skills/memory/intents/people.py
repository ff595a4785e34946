"""Who is speaking."""

import re
from dataclasses import replace

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.memory.intents.stored import with_store
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.text.words import plain


@with_store
def introduce(match: Match, store: Store) -> Command | None:
    name = match["person"]
    if len(name.split()) > 3 or _rule(match, "not_a_name").fullmatch(plain(name)):
        return None
    return call("set_speaker", name=name.title() if name.islower() else name)


def maybe_introduce(match: Match) -> Command | None:
    """ "I'm Mika" names someone; "I'm Hungry" and 私はコーヒーです do not."""
    is_a_name = _rule(match, "likely_name").fullmatch(names.bare(match["person"]))
    return call_me(match) if is_a_name else come_back(match)


def call_me(match: Match) -> Command | None:
    """ "Call me Sunny" names someone, and "call me tomorrow" does not."""
    name = match["person"]
    is_a_day = Store in match.services and match.services[Store].period(name, match.now)
    if _rule(match, "nickname").fullmatch(name) and not is_a_day:
        return introduce(match)
    return come_back(match)


@with_store
def come_back(match: Match, store: Store) -> Command | None:
    known = names.known_as(match["person"], store.speakers())
    return call("set_speaker", name=known) if known else None


def who_am_i(match: Match) -> Command | None:
    asker: Asker = match.services[Asker]
    if asker.is_unrecognised:
        return match.ask("who_speaks", "memory.voice_unknown")
    return match.reply("memory.you_are", name=asker.speaker) if asker.speaker else None


@with_store
def deny(match: Match, store: Store) -> Command | None:
    """ "That's not me" and "I'm not Mika" drop a name. "I'm not hungry" does not."""
    asker: Asker = match.services[Asker]
    name = asker.speaker
    if "denied" in match:
        # So few words may be too little to be taken for Mika a second time.
        candidates = [name] if name else store.speakers()
        if not (name := names.known_as(match["denied"], candidates) or ""):
            return None
    if not (name or (asker.is_unrecognised and asker.last_exchange)):
        return None
    dropping = call("drop_speaker", name=name).calls if name else ()
    if "person" in match and (named := call_me(match)):
        return replace(named, calls=dropping + named.calls)
    return replace(match.ask("who_speaks", "memory.mistaken"), calls=dropping)


def forget_me(match: Match) -> Command | None:
    name = match.services[Asker].speaker
    return call("forget", topic=name) if name else None


def who_speaks(match: Match) -> Command | None:
    """The calls that waited for a name. They run without one for whoever would rather not say."""
    waiting = match.get("calls", ())
    if "person" not in match:
        return Command(waiting) if waiting else match.reply("mind.not_confirmed")
    is_a_name = not _rule(match, "no_answer").search(plain(match["person"]))
    named = introduce(match) if is_a_name else None
    return named and Command((*named.calls, *waiting))


def _rule(match: Match, name: str) -> re.Pattern[str]:
    return re.compile(match.locale.of("memory")[name])
