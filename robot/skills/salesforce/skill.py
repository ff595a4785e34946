from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.skills.salesforce import tools
from robot.skills.salesforce.org import Org
from robot.skills.salesforce.settings import SalesforceSettings


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    yield {Org: Org(settings.table(SalesforceSettings).url)}


SKILL = Skill(
    tools=[tools.get_salesforce_latest_opportunities_of_the_account],
    wanted=lambda settings: settings.table(SalesforceSettings).url,
    open=_open,
    public=True,
)
