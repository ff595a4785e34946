"""Greetings, what the robot can do, and small amusements."""

import random
import re
import unicodedata
from dataclasses import replace

from robot.core.services import Voice
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.skill import installed
from robot.language.wording import say_list

_BETTER_IN_PERSONA = {"fine", "love", "a_robot"}  # a model answers these, if there is one
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ž]{2,45}")


def chat(match: Match) -> Command | None:
    if "topic" not in match:
        return None
    reply = match.reply(f"small_talk.{match['topic']}", name=match.robot_name)
    return replace(reply, guess=match["topic"] in _BETTER_IN_PERSONA)


def abilities(match: Match) -> Command | None:
    """The first example of each skill that works here."""
    examples = [
        match.locale.say("small_talk.quoted", words=example.rstrip(".?？"))
        for name, skill in installed().items()
        if all(tool.can_run_with(match.services) for tool in skill.tools)
        for example in match.locale.of(name).get("examples", [])[:1]
    ]
    reply = match.reply("small_talk.abilities", examples=say_list(match.locale, examples))
    return replace(reply, guess=Voice not in match.services)  # in Slack, a model knows its tools


def flip_coin(match: Match) -> Command | None:
    return call("flip_coin")


def roll_die(match: Match) -> Command | None:
    return call("roll_die", sides=match.get("sides"), dice=match.get("dice"))


def tell_joke(match: Match) -> Command | None:
    return replace(call("tell_joke"), guess=True)


def another(match: Match) -> Command | None:
    last = next(filter(None, map(match.just_called, ("tell_joke", "flip_coin", "roll_die"))), None)
    return call(last.name, **last.arguments) if last else None


def rock_paper_scissors(match: Match) -> Command | None:
    hand = random.choice(match.locale.of("small_talk")["hands"])
    return match.reply("small_talk.rock_paper_scissors", hand=hand)


def animal_noise(match: Match) -> Command | None:
    return match.reply("small_talk.noise", noise=match["noise"]) if "noise" in match else None


def spell(match: Match) -> Command | None:
    if "word" not in match:
        return match.ask("which_word", "small_talk.which_word")
    word = unicodedata.normalize("NFKC", match["word"]).strip("\"'“”")
    if not _LATIN_WORD.fullmatch(word) or match.fits("word", "points_elsewhere"):
        return None
    return match.reply("small_talk.spelt", letters=", ".join(word.upper()))


which_word = spell
