from collections.abc import Iterator
from contextlib import closing, contextmanager

from robot.core.clocks import Clock
from robot.core.database import Database
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import start_thread
from robot.core.voices import Voices
from robot.kit.skill import Skill
from robot.skills.people import intents
from robot.skills.people.faces import intents as face_intents
from robot.skills.people.faces.known import KnownFaces
from robot.skills.people.faces.tools import learn_face, look_at_person, name_faces
from robot.skills.people.faces.watch import Watch
from robot.skills.people.panel import PANEL
from robot.skills.people.store import LAYOUT, People
from robot.skills.people.tools import forget_people, forget_person, list_people
from robot.skills.people.traces import PeopleTraces
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.tools import hear_voice, learn_voice


@contextmanager
def open_people(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    people = People(Database(settings.data_folder, LAYOUT, "people", events))
    faces, watch = KnownFaces(people, clock), Watch(settings, clock)
    voices = KnownVoices(people, clock, faces.in_view)
    with closing(people.file), closing(faces), closing(watch):
        yield {People: people, KnownVoices: voices, Voices: voices, KnownFaces: faces, Watch: watch}


def _start(services: Services) -> None:
    start_thread(services[KnownVoices].warm)
    start_thread(services[Watch].run, services)


def _names(services: Services) -> list[str]:
    try:
        return list(services[People].names())
    except RobotError:
        return []  # the store reports its own faults


SKILL = Skill(
    tools=[
        learn_voice,
        hear_voice,
        learn_face,
        name_faces,
        look_at_person,
        list_people,
        forget_person,
        forget_people,
    ],
    intents=[intents, face_intents],
    open=open_people,
    start=_start,
    panel=PANEL,
    store=LAYOUT,
    traces=PeopleTraces,
    names=_names,
)
