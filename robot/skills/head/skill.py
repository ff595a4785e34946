from robot.kit.skill import Skill
from robot.language import Locale
from robot.skills.head import intents, tools


def _frequent(locale: Locale) -> list[str]:
    moves = [
        locale.say(f"head.{move}", direction=locale.say(f"head.{direction}"))
        for move in ("looking", "turning")
        for direction in ("left", "right", "up", "down")
    ]
    return [*moves, locale.say("head.ahead")]


SKILL = Skill(
    tools=[tools.turn_pan_tilt, tools.make_gesture], intents=[intents], frequent=_frequent
)
