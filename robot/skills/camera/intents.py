"""Following a face, and seeing."""

from robot.body import Eyes
from robot.kit.command import Command, call
from robot.kit.match import Match


def follow(match: Match) -> Command | None:
    return _unless_blind(match, call("follow_face"))


def stop_following(match: Match) -> Command | None:
    return _unless_blind(match, call("follow_face", follow=False))


def see(match: Match) -> Command | None:
    """Only the model can describe a picture."""
    return _unless_blind(match, None)


def _unless_blind(match: Match, command: Command | None) -> Command | None:
    return command if Eyes in match.services else match.reply("camera.disabled")
