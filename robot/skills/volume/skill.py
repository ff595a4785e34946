from robot.kit.skill import Skill
from robot.skills.volume import intents, tools

SKILL = Skill(tools=[tools.set_volume], intents=[intents])
