"""The runner with the real mind and voice."""

from contextlib import closing

from robot.conversation.state import Hearing, Saying
from robot.hearing.ear import Ear
from robot.hearing.signals import Woke
from robot.voice.speech import RECENT_S
from tests.support.desk import desk


async def test_it_still_wakes_after_a_reply_that_ended_with_its_name():
    async with desk() as at:
        at.vocaliser.audio.ago_s = RECENT_S
        with closing(Ear(at.robot.settings, at.robot.events, id)) as at.conversation.ear:
            assert await at.type("what is your name") == "I'm Jarvis."
            await at.until(lambda: at.conversation.talk.saying is Saying.NOTHING)
            at.conversation.hear(Woke(1, 0))
            assert at.conversation.talk.hearing is not Hearing.ASLEEP
