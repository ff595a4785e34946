from robot.kit.skill import Skill
from robot.skills.clock import intents, tools

SKILL = Skill(tools=[tools.get_date_time], intents=[intents])
