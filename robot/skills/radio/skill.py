from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import start_thread
from robot.kit.skill import Skill
from robot.skills.radio import doctor, intents, tools
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.panel import PANEL
from robot.skills.radio.player import Player
from robot.skills.radio.settings import RadioSettings
from robot.skills.radio.stream.guard import is_public


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    catalogue = Catalogue(settings.table(RadioSettings), is_public)
    player = Player(catalogue, clock, is_public)
    if catalogue.library:
        start_thread(catalogue.library.read_ahead)
    try:
        yield {Catalogue: catalogue, Player: player}
    finally:
        player.stop()
        if catalogue.library:
            catalogue.library.close()


SKILL = Skill(
    tools=[tools.radio],
    intents=[intents],
    open=_open,
    checks=doctor.checks,
    panel=PANEL,
)
