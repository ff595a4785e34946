""" "Up to sixty" names a level, though it also names a direction."""

from robot.kit.command import Command
from robot.kit.match import Match
from robot.skills.volume import intents


def change_volume(match: Match) -> Command | None:
    has_amount = "percent" in match or "level" in match
    if has_amount and ("to" in match or "way" not in match):
        return intents.set_volume(match)
    return intents.change_volume(match) if "way" in match else None
