"""Glancing at who is there: to greet them, and so that a face may settle whose voice it is."""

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
        while Eyes in services and not self._closed.wait(GLANCE_EVERY_S):
            try:
                self.glance(services)
            except RobotError as error:
                log.warning("Cannot see who is there. %s", error)
                self._closed.wait(RETRY_S)

    def glance(self, services: Services) -> None:
        greeting = self._greet_every_s > 0 and not is_quiet(self._settings, self._clock)
        if not ((greeting or services[Body].head.following) and services[People].vectors(FACE)):
            return
        for face in services[KnownFaces].faces_in(services[Eyes].jpeg()):
            if greeting and face.name:
                self._greet(face.name, services[Voice])

    def close(self) -> None:
        self._closed.set()

    def _greet(self, name: str, voice: Voice) -> None:
        now = self._clock.monotonic()
        if now - self._greeted.get(name, -math.inf) >= self._greet_every_s:
            self._greeted[name] = now
            voice.say(Locale(self._settings.language).say("people.greeting", name=name))
