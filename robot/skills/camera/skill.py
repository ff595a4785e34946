from robot.body import Eyes
from robot.kit.skill import Panel, Skill
from robot.skills.camera import intents, tools

SKILL = Skill(
    tools=[tools.take_picture, tools.follow_face],
    intents=[intents],
    panel=Panel(
        9, lambda services: {"present": Eyes in services}, [tools.picture, tools.follow_face]
    ),
)
