"""Answers to the skill's questions, and what is said just after it has acted."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.lists import intents
from robot.skills.lists.intents import unless_foreign
from robot.skills.lists.phrases import say_texts
from robot.skills.lists.reading import are_goods, last_result, named_items, named_list
from robot.skills.lists.words import Words

what_to_call_it = intents.add
which_to_clear = intents.clear


def what_to_add(match: Match) -> Command | None:
    return None if match.fits("items", "chatter") else intents.add(match)


def what_to_remove(match: Match) -> Command | None:
    return None if match.fits("items", "chatter") else intents.remove(match)


@unless_foreign
def and_also(match: Match) -> Command | None:
    """As "and butter": the same again, for another item."""
    last = match.just_called("change_list") or match.just_called("read_list")
    items = named_items(match, named_list(match))
    if not (last and items) or match.fits("items", "chatter") or match.fits("items", "not_a_thing"):
        return None
    if "add" in last.arguments:
        command = intents.add(match)
    elif "remove" in last.arguments:
        command = intents.remove_unplaced(match)
    else:
        command = intents.find(match) if "find" in last.arguments else None
    return command and replace(command, guess=not are_goods(match, items))


@unless_foreign
def correct(match: Match) -> Command | None:
    """As "I meant oat milk": it takes the place of what was just added."""
    added, name = _just_added(match), named_list(match)
    items = named_items(match, name)
    if (
        not (added and items)
        or match.fits("items", "chatter")
        or match.fits("items", "not_a_thing")
    ):
        return None
    old = _alike(match, items, added) or added
    command = call("change_list", name=name, remove=old[-1:], add=items)
    if len(old) == 1:
        return command
    question = match.locale.say("lists.ask_swap", old=old[-1], new=say_texts(match.locale, items))
    return match.confirm(question, command)


def correct_curtly(match: Match) -> Command | None:
    """As "no, oat milk", which sounds like "no problem"."""
    items = named_items(match)
    ours = are_goods(match, items) or _alike(match, items, _just_added(match))
    return correct(match) if ours else None


@unless_foreign
def other_list(match: Match) -> Command | None:
    """As "no, the to-do list": what was just added moves there."""
    added, wrong, right = _just_added(match), last_result(match).get("list"), named_list(match)
    if not added or wrong == right:
        return None
    # Adding comes first: if the other list is full, that is said before anything goes.
    adding = call("change_list", name=right, add=added)
    return Command(adding.calls + call("change_list", name=wrong, remove=added).calls)


def take_that_off(match: Match) -> Command | None:
    last = match.just_called("change_list") or match.just_called("read_list")
    if last and (items := last.result.get("added") or last.result.get("found")):
        items = items[-1:] if "last" in match else items
        return call("change_list", name=last.result["list"], remove=items)
    return None


def add_that(match: Match) -> Command | None:
    last = match.just_called("read_list")
    if last and (items := last.result.get("not_found")):
        return call("change_list", name=last.result["list"] or None, add=items)
    return None


def read_it(match: Match) -> Command | None:
    return intents.read(match) if last_result(match) else None


def _just_added(match: Match) -> list[str]:
    last = match.just_called("change_list")
    return list(last.result.get("added", [])) if last else []


def _alike(match: Match, new: list[str], added: list[str]) -> list[str]:
    words = Words(match.locale)
    return [old for old in added if any(words.alike(old, text) for text in new)]
