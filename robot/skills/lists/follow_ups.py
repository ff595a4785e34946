"""Answers to the skill's questions, and what is said just after it has acted."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.lists import intents
from robot.skills.lists.intents import unless_foreign
from robot.skills.lists.phrases import say_texts
from robot.skills.lists.reading import are_goods, just_done, named_items, named_list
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
    done, command = just_done(match), None
    if not (done and (items := _plain_items(match))):
        return None
    if "added" in done or "already" in done:
        command = intents.add(match)
    elif "found" in done:
        command = intents.find(match)
    elif "removed" in done:
        command = intents.remove_unplaced(match)
    return command and replace(command, guess=not are_goods(match, items))


@unless_foreign
def correct(match: Match) -> Command | None:
    """As "I meant oat milk": it takes the place of what was just added."""
    added = just_done(match).get("added", [])
    if not (added and (new := _plain_items(match))):
        return None
    if "old" in match:
        old = _alike(match, [match["old"]], added)
    else:
        old = _alike(match, new, added) or added
    if not old:
        return None
    command = call("change_list", name=named_list(match), remove=old[-1:], add=new)
    question = match.locale.say("lists.ask_swap", old=old[-1], new=say_texts(match.locale, new))
    return command if len(old) == 1 else match.confirm(question, command)


def correct_curtly(match: Match) -> Command | None:
    """As "no, oat milk", which sounds like "no problem"."""
    items, added = named_items(match), just_done(match).get("added", [])
    ours = "old" in match or are_goods(match, items) or _alike(match, items, added)
    return correct(match) if ours else None


def correct_count(match: Match) -> Command | None:
    """As "make that six", after "two lemons"."""
    words = Words(match.locale)
    counted = [text for text in just_done(match).get("added", []) if words.holds("count", text)]
    if len(counted) != 1:
        return None
    new = words.recounted(counted[0], match["count"])
    return call("change_list", name=named_list(match), remove=counted, add=[new])


def take_that_off(match: Match) -> Command | None:
    done = just_done(match)
    if items := done.get("added") or done.get("already") or done.get("found"):
        items = items[-1:] if "last" in match else items
        return call("change_list", name=done["list"] or None, remove=items)
    return None


def add_that(match: Match) -> Command | None:
    done = just_done(match)
    items = done.get("not_found")
    return call("change_list", name=done["list"] or None, add=items) if items else None


def read_it(match: Match) -> Command | None:
    return intents.read(match) if just_done(match) else None


def _plain_items(match: Match) -> list[str]:
    """None, if the words are more likely to be other talk."""
    doubtful = match.fits("items", "chatter") or match.fits("items", "not_a_thing")
    return [] if doubtful else named_items(match, named_list(match))


def _alike(match: Match, texts: list[str], added: list[str]) -> list[str]:
    words = Words(match.locale)
    return [old for old in added if any(words.alike(old, text) for text in texts)]
