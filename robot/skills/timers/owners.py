"""Whose an entry is, and when that calls for a question."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robot.core.services import Asker
from robot.language import Locale
from robot.language.grammar.text import key_of
from robot.skills.timers.entries import Entry, EntryKind, has_words


def owner_for(asker: Asker, named: str | None) -> str:
    """A button on the page has no words, and may have been pressed by anyone."""
    if named is not None:
        return named
    return asker.speaker if asker.heard else ""


def seen_by(asker: Asker, entries: Sequence[Entry]) -> list[Entry]:
    """With other people's marked, unless the robot has no way to tell who asks."""
    if not (asker.heard and (asker.speaker or asker.is_unrecognised)):
        return list(entries)
    return [
        replace(entry, anothers=bool(entry.owner) and not is_owner(asker.speaker, entry))
        for entry in entries
    ]


def is_owner(name: str, entry: Entry) -> bool:
    return bool(entry.owner) and key_of(name) == key_of(entry.owner)


def says_mine(locale: Locale, words: str) -> bool:
    return bool(re.search(locale.of("timers")["says_mine"], words))


def needs_leave(locale: Locale, asker: Asker, entries: Sequence[Entry]) -> bool:
    """Whether to change these takes a yes, to a question that names their owner."""
    guarded = [e for e in entries if e.anothers and (e.left_s > 0 or e.repeat)]
    if asker.confirmed or not guarded:
        return False
    return says_mine(locale, asker.heard) or not all(_is_plainly_meant(asker, e) for e in guarded)


def _is_plainly_meant(asker: Asker, entry: Entry) -> bool:
    """The kitchen's timers are shared, and "no, at eight" may correct what was set for Bob."""
    just_set = any(
        called.name in ("set_timer", "set_reminder")
        and called.result.get("id") == entry.id
        and ("owner" in called.arguments or not asker.speaker)
        for called in asker.last_calls
    )
    return entry.kind is EntryKind.TIMER or just_set or has_words(asker.heard, entry.owner)
