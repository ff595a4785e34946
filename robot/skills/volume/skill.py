from robot.kit.skill import Panel, Skill
from robot.skills.volume import intents, tools
from robot.voice.volume import Volume

SKILL = Skill(
    tools=[tools.set_volume],
    intents=[intents],
    panel=Panel(2, lambda services: {"percent": services[Volume].percent}, [tools.set_volume]),
)
