"""Whose entries a request is about: "my alarm", "Anna's alarm", "remind Bob"."""

import re
from collections.abc import Sequence

from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.journal import Journal
from robot.kit.match import Match
from robot.language.wording import say_list
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.intents.parts import given, without
from robot.skills.timers.owners import is_owner, says_mine


def with_whose(match: Match, entries: Sequence[Entry]) -> Match:
    """Fills the slot `whose` or `mine`, which lasts through any question that follows."""
    words = match.locale.of(match.skill)
    label = match.get("label", "")
    name = re.fullmatch(words["names_an_owner"], label)
    if name and any(is_owner(name["name"], entry) for entry in entries):
        return given(without(match, {"label", "mine"}), ("whose", name["name"]))
    if re.fullmatch(words["names_oneself"], label):
        match = without(match, {"label"})
    return given(match, ("mine", True)) if says_mine(match.locale, match.heard) else match


def of_that_owner(match: Match, entries: list[Entry]) -> list[Entry]:
    """Where "mine" finds only other people's, they stay, to be asked about by name."""
    if "whose" in match:
        return [entry for entry in entries if is_owner(match["whose"], entry)]
    if "mine" in match and match.services[Asker].speaker:
        return [entry for entry in entries if not entry.anothers] or entries
    return entries


def own_first(match: Match, entries: list[Entry]) -> list[Entry]:
    """Of several, "the alarm" is one's own, as Japanese seldom says "my"."""
    if "all" in match or "among" in match or not match.services[Asker].speaker:
        return entries
    return [e for e in entries if not e.anothers or e.kind is EntryKind.TIMER] or entries


def telling(match: Match, entries: list[Entry]) -> Command:
    command = call("list_timers", ids=tuple(entry.id for entry in entries))
    if not (match.services[Asker].speaker and only_others(match, entries)):
        return command
    return match.confirm(say_owners(match, "timers.ask_hear_theirs", entries), command)


def only_others(match: Match, entries: list[Entry]) -> bool:
    return "mine" in match and bool(entries) and all(entry.anothers for entry in entries)


def say_owners(match: Match, key: str, entries: list[Entry]) -> str:
    owners = dict.fromkeys(match.locale.say("timers.owners", owner=e.owner) for e in entries)
    return match.locale.say(key, owners=say_list(match.locale, list(owners)))


def with_whom(match: Match) -> Match:
    """Takes the slot `who` from the label, where the grammar cannot tell it from the task."""
    found = re.fullmatch(match.locale.of(match.skill)["begins_with_whom"], match.get("label", ""))
    if not found or "who" in match:
        return match
    named = given(match, ("who", found["who"]), ("label", found["task"]))
    journal: Journal | None = match.services.get(Journal)
    is_a_person = named.fits("who", "is_a_person") or (journal and journal.knows(found["who"]))
    return named if is_a_person and not named.fits("label", "is_done_to_someone") else match


def for_whom(match: Match) -> str | None:
    """The owner of what is being set: None for the speaker, and empty for "everyone"."""
    if "who" not in match:
        return None
    if match.fits("who", "is_no_ones_name"):
        return "" if match.services[Asker].speaker else None
    name = re.sub(match.locale.of(match.skill)["honorific"], "", match["who"])
    return name.title() if name.islower() else name
