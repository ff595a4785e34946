"""Requests that stand alone. Each asks for what is missing, and passes on what is not its own."""

import re
from dataclasses import replace
from functools import wraps

from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.skills.lists.phrases import title
from robot.skills.lists.reading import (
    are_goods,
    is_foreign,
    is_listed,
    items_on,
    just_done,
    last_result,
    named_items,
    named_list,
    without_slips,
)
from robot.skills.lists.words import SHOPPING, TO_DO


def unless_foreign(handle: Handler) -> Handler:
    @wraps(handle)
    def guarded(match: Match) -> Command | None:
        meant = without_slips(match)
        return None if is_foreign(meant) else handle(meant)

    return guarded


@unless_foreign
def add(match: Match) -> Command | None:
    name = named_list(match) or (TO_DO if match.fits("items", "task") else SHOPPING)
    if items := named_items(match, name) or _meant_by_that(match, "not_found", "removed"):
        return call("change_list", name=name, add=items)
    question = match.locale.say("lists.ask_add", list=title(match.locale, name))
    return _with(match, list=name).ask_in_words("what_to_add", question)


@unless_foreign
def add_unplaced(match: Match) -> Command | None:
    """No list is named, so "add two and two" sounds just the same."""
    if match.fits("items", "not_a_thing"):
        return None
    ours = last_result(match) or are_goods(match, named_items(match))
    return add(match) if ours else None


@unless_foreign
def run_out(match: Match) -> Command | None:
    if _is_a_question(match) or match.fits("items", "not_a_thing"):
        return None
    if not (items := named_items(match)):
        return None
    command = call("change_list", name=SHOPPING, add=items)
    return replace(command, guess=not are_goods(match, items))


def need(match: Match) -> Command | None:
    """People need all sorts of things that no shop sells."""
    return run_out(match) if are_goods(match, named_items(match)) else None


@unless_foreign
def start(match: Match) -> Command | None:
    return add(match) if "list" in match else match.ask("what_to_call_it", "lists.ask_name")


@unless_foreign
def remove(match: Match) -> Command | None:
    name = named_list(match)
    items = named_items(match, name) or _meant_by_that(match, "added", "already", "found")
    if not items:
        return match.ask("what_to_remove", "lists.ask_what_to_remove")
    if "list" not in match and not is_listed(match, name, items):
        name = ""  # another list may have them
    return call("change_list", name=name or None, remove=items)


@unless_foreign
def remove_unplaced(match: Match) -> Command | None:
    """No list is named, so it is ours only if one has the item."""
    ours = is_listed(match, "", named_items(match)) and not _is_a_question(match)
    return remove(match) if ours else None


@unless_foreign
def bought(match: Match) -> Command | None:
    items = named_items(match, SHOPPING)
    if _is_a_question(match):
        return find_unplaced(match)
    if is_listed(match, SHOPPING, items):
        return call("change_list", name=SHOPPING, remove=items)
    return remove_unplaced(match)


@unless_foreign
def swap(match: Match) -> Command | None:
    name = named_list(match)
    old, new = named_items(match, name, "old"), named_items(match, name)
    if old and new and ("list" in match or is_listed(match, name, old)):
        return call("change_list", name=name or None, remove=old, add=new)
    return None


@unless_foreign
def move(match: Match) -> Command | None:
    """With no item, as in "no, the to-do list", it is what was just added."""
    done = just_done(match)
    if items := named_items(match):
        return call("move_to_list", name=named_list(match), items=items)
    if "added" in done:
        return call("move_to_list", name=named_list(match), items=done["added"], off=done["list"])
    return None


@unless_foreign
def clear(match: Match) -> Command | None:
    name = named_list(match)
    if not name and len({item.list for item in items_on(match)}) > 1:
        return match.ask("which_to_clear", "lists.ask_which")
    return call("change_list", name=name or None, clear=True)


@unless_foreign
def read(match: Match) -> Command | None:
    name = named_list(match)
    # "A list of Roman emperors" is one that a model could give.
    unknown = name not in ("", *match.locale.of("lists")["titles"]) and not items_on(match, name)
    return replace(call("read_list", name=name or None), guess=unknown)


@unless_foreign
def find(match: Match) -> Command | None:
    name = named_list(match) if "list" in match else ""
    items = named_items(match, name)
    return call("read_list", name=name or None, find=items) if items else read(match)


def find_unplaced(match: Match) -> Command | None:
    items = named_items(match)
    ours = are_goods(match, items) or is_listed(match, SHOPPING, items)
    return find(_with(match, list=SHOPPING)) if ours else None


@unless_foreign
def count(match: Match) -> Command | None:
    return call("count_list", name=named_list(match) or None)


def which_lists(match: Match) -> Command | None:
    return call("name_lists")


def _is_a_question(match: Match) -> bool:
    """ "We're out of rice?" has the words of a statement, and must change nothing."""
    return bool(re.search(match.locale.of("lists")["asked_statement"], match.heard))


def _with(match: Match, **slots: str) -> Match:
    return replace(match, slots=(*match.slots, *slots.items()))


def _meant_by_that(match: Match, *outcomes: str) -> list[str]:
    """The items of the last action, if the request says "that" and they ended in such a way."""
    if not match.fits("items", "points_back"):
        return []
    return [text for outcome in outcomes for text in last_result(match).get(outcome, [])]
