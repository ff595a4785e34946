"""Finds the entries that a request names, or asks which, or says that there are none."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.kit.command import Command, Detail
from robot.kit.match import Handler, Match
from robot.language.wording import say_sentences
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.intents.choosing import chosen, names_some
from robot.skills.timers.intents.parts import given
from robot.skills.timers.intents.whose import only_others, say_owners, with_whose
from robot.skills.timers.owners import seen_by
from robot.skills.timers.phrases import say_which
from robot.skills.timers.schedule import Schedule


def on_entries(handle: Callable[[Match, list[Entry]], Command | None]) -> Handler:
    """Gives `handle` the entries that the request names."""

    @wraps(handle)
    def guarded(match: Match) -> Command | None:
        if Schedule not in match.services:
            return None
        try:
            entries = seen_by(match.services[Asker], match.services[Schedule].read())
            match = with_whose(match, entries)
            entries = chosen(match, entries)
            return (command := handle(match, entries)) and _naming_owners(match, entries, command)
        except RobotError:
            return match.reply("timers.broken")

    return guarded


def _naming_owners(match: Match, entries: list[Entry], command: Command) -> Command:
    """ "For how long?" does not say whose timer it is."""
    if not (isinstance(command.missing, Detail) and only_others(match, entries)):
        return command
    if all(entry.owner in command.reply for entry in entries):
        return command
    sentences = [say_owners(match, "timers.it_is_theirs", entries), command.reply]
    return replace(command, reply=say_sentences(match.locale, sentences))


def ask_which(match: Match, action: Handler, entries: list[Entry]) -> Command:
    """The answer goes to `action`."""
    asked = given(match, ("action", action), ("among", ids_of(entries)))
    return asked.ask_in_words("which_one", say_which(match.locale, entries, match.now.date()))


def nothing(match: Match) -> Command | None:
    if "kind" not in match and names_some(match):  # "how long is left in the film?"
        return None
    if names_some(match):
        return match.reply("timers.no_such")
    kinds = set(match.each("kind")) or {EntryKind.TIMER}
    return match.reply(f"timers.no_{kinds.pop()}" if len(kinds) == 1 else "timers.none")


def begins_a_request(match: Match, slot: str) -> bool:
    """Whether what would answer a question is a new request, or the first words of one."""
    onwards = match.heard[max(match.heard.find(match[slot]), 0) :]
    return bool(re.search(match.locale.of(match.skill)["is_a_request"], onwards))


def ids_of(entries: list[Entry]) -> tuple[int, ...]:
    return tuple(entry.id for entry in entries)
