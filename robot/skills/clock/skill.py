from robot.kit.skill import Skill
from robot.skills.clock import dates, intents, times, tools

SKILL = Skill(tools=[tools.get_date_time], intents=[intents, dates, times])
