"""Greetings and the like, which need no tool."""

from dataclasses import replace

from robot.core.services import Voice
from robot.kit.command import Command
from robot.kit.match import Match


def chat(match: Match) -> Command | None:
    if match["topic"] == "abilities" and Voice not in match.services:
        # Away from the desk, as in Slack. A model knows which tools it is offered there.
        return replace(match.reply("small_talk.abilities_away"), guess=True)
    reply = match.reply(f"small_talk.{match['topic']}", name=match.robot_name)
    return replace(reply, guess=match["topic"] == "fine")  # a model answers in its persona
