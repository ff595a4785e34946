"""The sentences about people. While a voice is learned, the tools ask the questions."""

import re
from contextlib import suppress
from dataclasses import replace

from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.kit.command import Command, Detail, call
from robot.kit.match import Match
from robot.skills.people.store import People
from robot.skills.people.tools import say_traits
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.matching import SHORTEST_TO_LEARN_S
from robot.skills.people.voices.tools import SENTENCES, prompt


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
    if "again" in match:
        return _awaiting("sentence", Command(reply=prompt(lesson, match.locale)))
    is_last = len(lesson.vectors) == SENTENCES - 1 and voice.speech_s >= SHORTEST_TO_LEARN_S
    return call("hear_voice") if is_last else _awaiting("sentence", call("hear_voice"))


def learn_theirs(match: Match) -> Command | None:
    """No one is enrolled without asking for it."""
    if not match.fits("person", "anothers"):
        return None
    what = match.locale.say(f"people.{match['trait']}")
    return Command(reply=match.locale.say("people.ask_themselves", what=what), guess=True)


def list_people(match: Match) -> Command:
    return call("list_people")


def know_them(match: Match) -> Command | None:
    return call("list_people") if enrolled(match) else _not_known(match)


def forget_everyone(match: Match) -> Command:
    return call("forget_people", only=_only_trait(match))


def forget_mine(match: Match) -> Command:
    if name := match.services[Asker].speaker:
        return _forget(match, name)
    return match.ask("whom_to_forget", "people.your_name")


def whom_to_forget(match: Match) -> Command | None:
    if "refusal" in match:
        return match.reply("people.given_up")
    return _forget(match, name) if (name := name_said(match)) else None


def forget_theirs(match: Match) -> Command | None:
    return _forget(match, name) if (name := enrolled(match)) else _not_known(match)


def enrolled(match: Match) -> str | None:
    """The person named, with or without an ending such as "'s" or さん."""
    if not (people := match.services.get(People)):
        return None
    with suppress(RobotError):  # the store reports its own faults
        name: str | None = people.find(match["person"]) or people.find(_bare(match))
        return name
    return None


def name_said(match: Match) -> str:
    name = _bare(match)
    if len(name.split()) > 3 or match.fits("person", "not_a_name"):
        return ""
    return name.title() if name.islower() else name


def _bare(match: Match) -> str:
    return re.sub(match.locale.of("people")["after_a_name"], "", match.get("person", ""))


def _not_known(match: Match) -> Command | None:
    if not ("trait" in match and match.fits("person", "anothers") and (name := name_said(match))):
        return None
    what = say_traits(match.locale, match.each("trait"), "or")
    return Command(reply=match.locale.say("people.not_known", name=name, what=what), guess=True)


def _forget(match: Match, name: str) -> Command:
    return call("forget_person", name=name, only=_only_trait(match))


def _only_trait(match: Match) -> str | None:
    traits: set[str] = set(match.each("trait"))
    return traits.pop() if len(traits) == 1 else None


def _awaiting(answer: str, command: Command) -> Command:
    return replace(command, missing=Detail(answer, ()))
