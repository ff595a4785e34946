""" "My" needs a speaker. Where the robot knows voices, but not this one, it asks."""

from robot.core.answers import Call
from robot.core.services import Asker
from robot.kit.command import Command, Detail
from robot.kit.match import Match
from robot.skills.memory.facts import keeping, questions
from robot.skills.memory.store import Store
from robot.skills.memory.text.words import says


def asking_who_speaks(command: Command, match: Match, store: Store) -> Command:
    """The question, which holds back the command's calls; or the command, if no name is needed."""
    asker: Asker = match.services[Asker]
    needs_a_name = _needs_a_name if asker.is_unrecognised else _is_about_oneself
    if not asker.speaker and any(needs_a_name(call, store) for call in command.calls):
        question = match.locale.say("memory.who_speaks")
        return Command(reply=question, missing=Detail("who_speaks", (("calls", command.calls),)))
    return command


def _is_about_oneself(call: Call, store: Store) -> bool:
    """With no name to go by, typed or spoken, "me" could be any of those who gave one."""
    asked = call.name == "list_facts" and says("oneself", call.arguments.get("topic", ""))
    return asked and any(fact.speaker for fact in keeping.current(store))


def _needs_a_name(call: Call, store: Store) -> bool:
    if _is_about_oneself(call, store):
        return True
    if call.name == "remember":
        return says("mine", call.arguments["fact"])
    topic = call.arguments.get("topic", "")
    if call.name != "list_facts" or not says("mine", topic):
        return False
    asking = call.arguments.get("asking")
    found = questions.answering(store, topic, asking, "") if asking else []
    return len({fact.speaker for fact in found or questions.about(store, topic, "")}) > 1
