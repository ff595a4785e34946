"""Glancing at who is there: to greet them, to keep to the one followed, and to settle a voice."""

import logging
import math
import threading

from robot.body import Body, Eyes
from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.quiet_hours import is_quiet
from robot.core.services import Services, Voice
from robot.core.settings import Settings
from robot.language import Locale
from robot.skills.people.faces.known import KnownFaces
from robot.skills.people.settings import PeopleSettings
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE

log = logging.getLogger(__name__)

GLANCE_EVERY_S = 10
IN_COMPANY_EVERY_S = 3  # while it follows one face of several
RETRY_S = 600


class Watch:
    """It opens the camera only if the owner wants greetings."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._greet_every_s = settings.table(PeopleSettings).greet_every_h * 3600
        self._greeted: dict[str, float] = {}
        self._closed = threading.Event()

    def run(self, services: Services) -> None:
        while Eyes in services and not self._closed.wait(_pause_s(services)):
            try:
                self.glance(services)
            except RobotError as error:
                log.warning("Cannot see who is there. %s", error)
                self._closed.wait(RETRY_S)

    def glance(self, services: Services) -> None:
        eyes, head = services[Eyes], services[Body].head
        greeting = self._greet_every_s > 0 and not is_quiet(self._settings, self._clock)
        if not ((greeting or head.following) and services[People].vectors(FACE)):
            return
        position = tuple(head.position)
        named = [face for face in services[KnownFaces].faces_in(eyes.jpeg()) if face.name]
        if head.following and tuple(head.position) == position:
            eyes.followed.recognise({face.name: eyes.pose_facing(*face.place) for face in named})
        for face in named if greeting else ():
            self._greet(face.name, services[Voice])

    def close(self) -> None:
        self._closed.set()

    def _greet(self, name: str, voice: Voice) -> None:
        now = self._clock.monotonic()
        if now - self._greeted.get(name, -math.inf) >= self._greet_every_s:
            self._greeted[name] = now
            voice.say(Locale(self._settings.language).say("people.greeting", name=name))


def _pause_s(services: Services) -> float:
    in_company = services[Body].head.following and services[Eyes].followed.has_company
    return IN_COMPANY_EVERY_S if in_company else GLANCE_EVERY_S
