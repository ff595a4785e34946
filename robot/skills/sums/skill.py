from robot.kit.skill import Skill
from robot.skills.sums import intents, tools

SKILL = Skill(tools=[tools.calculate], intents=[intents])
