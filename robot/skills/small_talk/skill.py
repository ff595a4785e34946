from robot.kit.skill import Skill
from robot.skills.small_talk import intents

SKILL = Skill(
    intents=[intents],
    frequent=lambda locale: [locale.say("small_talk.hello"), locale.say("small_talk.thanks")],
)
