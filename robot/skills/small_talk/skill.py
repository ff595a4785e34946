from robot.kit.skill import Skill
from robot.skills.small_talk import intents, tools

SKILL = Skill(
    tools=[tools.flip_coin, tools.roll_die, tools.tell_joke],
    intents=[intents],
    frequent=lambda locale: [locale.say("small_talk.hello"), locale.say("small_talk.thanks")],
)
