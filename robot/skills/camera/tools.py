"""Seeing, and following a face."""

from robot.body import Body, Eyes
from robot.core.answers import Answer
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale


@built_in()
def take_picture(eyes: Eyes) -> Answer:
    """See what is in front of you now, through your camera."""
    return Answer({"picture": "It is in the next message."}, jpeg=eyes.steady_jpeg())


@built_in(announce=True, trivial=True)
def follow_face(
    eyes: Eyes, body: Body, asker: Asker, locale: Locale, follow: bool = True
) -> Answer:
    """Keep turning your head towards the person's face.

    Args:
        follow: False to stop.
    """
    if follow:
        eyes.follow(asker.speaker)
    else:
        body.stop()
    say = locale.say("camera.following" if follow else "camera.not_following")
    return Answer({"following": follow}, say=say)


@built_in()
def picture(eyes: Eyes) -> Answer:
    """The view for the page, which need not wait for the head to rest."""
    return Answer({}, jpeg=eyes.jpeg())
