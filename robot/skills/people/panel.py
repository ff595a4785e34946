"""The page's list of people."""

from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.core.services import Services
from robot.kit.skill import Panel
from robot.skills.people.roster import roster
from robot.skills.people.store import People
from robot.skills.people.tools import forget_person


def _view(services: Services) -> list[Json]:
    try:
        return [vars(person) for person in roster(services[People])]
    except RobotError:
        return []  # the page shows the fault itself


PANEL = Panel(8, _view, [forget_person])
