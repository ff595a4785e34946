from robot.kit.skill import Skill
from robot.skills.control import intents, tools

SKILL = Skill(
    tools=[tools.control, tools.undo],
    intents=[intents],
    frequent=lambda locale: [locale.say("control.sleep")],
)
