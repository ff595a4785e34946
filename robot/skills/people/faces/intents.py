"""The sentences about faces."""

from contextlib import suppress
from dataclasses import replace

from robot.body import Eyes
from robot.core.errors import RobotError
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.people.intents import enrolled, name_said
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE


def learn_face(match: Match) -> Command:
    if Eyes not in match.services:
        return match.reply("people.no_camera")
    return face_owner(match) or match.ask("face_owner", "people.face_me")


def face_owner(match: Match) -> Command | None:
    if "refusal" in match:
        return match.reply("people.given_up")
    return call("learn_face", name=name) if (name := name_said(match)) else None


def name_faces(match: Match) -> Command:
    """With no face enrolled, a model can at least describe who is there."""
    if Eyes not in match.services:
        return match.reply("people.no_camera")
    no_faces = Command(reply=match.locale.say("people.no_faces_yet"), guess=True)
    return name_known_faces(match) or no_faces


def name_known_faces(match: Match) -> Command | None:
    """For words that are about faces only where the robot knows some."""
    with suppress(RobotError):  # the store reports its own faults
        if {Eyes, People} <= match.services.keys() and match.services[People].vectors(FACE):
            return call("name_faces")
    return None


def whos_there(match: Match) -> Command | None:
    """A model may be in the middle of a joke."""
    command = name_known_faces(match)
    return command and replace(command, guess=True)


def look_at_person(match: Match) -> Command | None:
    return _find(match)


def follow_person(match: Match) -> Command | None:
    return _find(match, follow=True)


def _find(match: Match, **how: bool) -> Command | None:
    if not (name := enrolled(match)):
        return None
    if Eyes not in match.services:
        return match.reply("people.no_camera")
    return call("look_at_person", name=name, **how)
