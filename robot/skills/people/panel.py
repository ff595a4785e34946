"""The page's list of people, and the lesson in which a voice is being learned."""

from contextlib import suppress

from robot.body import Eyes
from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.core.services import Services
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.skills.people.faces.tools import learn_face, look_at_person
from robot.skills.people.roster import roster
from robot.skills.people.store import People
from robot.skills.people.tools import forget_person
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.tools import SENTENCES, learn_voice


def _view(services: Services) -> Json:
    enrolled = []
    with suppress(RobotError):  # the page shows the fault itself
        enrolled = [vars(person) for person in roster(services[People])]
    prompt = _prompt(services[KnownVoices], services[Locale])
    return {"enrolled": enrolled, "can_see": Eyes in services, "prompt": prompt}


def _prompt(voices: KnownVoices, locale: Locale) -> str:
    if not (lesson := voices.lesson) or len(lesson.vectors) >= SENTENCES:
        return ""
    return locale.say(f"people.say_{len(lesson.vectors)}", name=lesson.name)


@built_in()
def give_up_lesson(voices: KnownVoices, locale: Locale) -> str:
    """Nothing that was heard is kept."""
    if voices.lesson:
        voices.end_lesson()
    return locale.say("people.given_up")


PANEL = Panel(
    8,
    _view,
    [learn_voice, give_up_lesson, learn_face, look_at_person, forget_person],
    listens_after={learn_voice.name: "sentence"},
)
