from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.answers import Json
from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Panel, Skill
from robot.skills.radio import intents, tools
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.player import Player
from robot.skills.radio.settings import RadioSettings
from robot.skills.radio.stream.guard import is_public


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    catalogue = Catalogue(settings.table(RadioSettings), is_public)
    player = Player(catalogue, clock, is_public)
    try:
        yield {Catalogue: catalogue, Player: player}
    finally:
        player.stop()


def _view(services: Services) -> Json:
    stations = [station.name for station in services[Catalogue].stations]
    return tools.status(services[Player]) | {"stations": stations}


SKILL = Skill(
    tools=[tools.radio],
    intents=[intents],
    open=_open,
    panel=Panel(3, _view, [tools.radio]),
)
