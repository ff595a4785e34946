"""The sentences about people. While a voice is learned, the tools ask the questions."""

import re
from contextlib import suppress
from dataclasses import replace

from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.kit.command import Command, Detail, call
from robot.kit.match import Match
from robot.skills.people.store import People
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.tools import SENTENCES, fit_to_learn


def learn_voice(match: Match) -> Command:
    if not match.services[Asker].voice:
        return match.reply("people.say_it_aloud")
    return voice_owner(match) or _awaiting("voice_owner", call("learn_voice"))


def voice_owner(match: Match) -> Command | None:
    if "refusal" in match:
        return match.reply("people.given_up")
    if not (name := name_said(match)):
        return None
    return _awaiting("sentence", call("learn_voice", name=name))


def sentence(match: Match) -> Command | None:
    voices: KnownVoices | None = match.services.get(KnownVoices)
    voice = match.services[Asker].voice
    if "refusal" in match:
        return match.reply("people.given_up")
    if not (voices and (lesson := voices.lesson) and voice):
        return None
    is_last = len(lesson.vectors) == SENTENCES - 1 and fit_to_learn(voice) is not None
    return call("hear_voice") if is_last else _awaiting("sentence", call("hear_voice"))


def list_people(match: Match) -> Command:
    return call("list_people")


def forget_mine(match: Match) -> Command:
    if name := match.services[Asker].speaker:
        return _forget(match, name)
    return match.ask("whom_to_forget", "people.your_name")


def whom_to_forget(match: Match) -> Command | None:
    if "refusal" in match:
        return match.reply("people.given_up")
    return _forget(match, name) if (name := name_said(match)) else None


def forget_theirs(match: Match) -> Command | None:
    return _forget(match, name) if (name := enrolled(match)) else None


def enrolled(match: Match) -> str | None:
    """The person named, with or without an ending such as "'s" or さん."""
    if not (people := match.services.get(People)):
        return None
    bare = re.sub(match.locale.of("people")["after_a_name"], "", match["person"])
    with suppress(RobotError):  # the store reports its own faults
        name: str | None = people.find(match["person"]) or people.find(bare)
        return name
    return None


def name_said(match: Match) -> str:
    name: str = match.get("person", "")
    if len(name.split()) > 3 or match.fits("person", "not_a_name"):
        return ""
    return name.title() if name.islower() else name


def _forget(match: Match, name: str) -> Command:
    traits = set(match.each("trait"))
    return call("forget_person", name=name, only=traits.pop() if len(traits) == 1 else None)


def _awaiting(answer: str, command: Command) -> Command:
    return replace(command, missing=Detail(answer, ()))
