"""The page's view of what is on, and of what the owner has to play."""

import math

from robot.core.answers import Json
from robot.core.services import Services
from robot.kit.skill import Panel
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.player import Player
from robot.skills.radio.tools import radio, status


def _view(services: Services) -> Json:
    catalogue, player = services[Catalogue], services[Player]
    return status(player) | {
        "stops_in_min": math.ceil((player.stops_in_s or 0) / 60),
        "stations": [station.name for station in catalogue.stations],
        "has_music": bool(catalogue.library),
        "can_search": bool(catalogue.directory or catalogue.library),
    }


PANEL = Panel(3, _view, [radio])
