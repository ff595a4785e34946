from collections.abc import Iterator
from contextlib import closing, contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.server_key import key_for
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import start_thread
from robot.kit.skill import Skill
from robot.skills.home import intents, mcp_guard, setting_up, tools
from robot.skills.home.house import House
from robot.skills.home.panel import PANEL
from robot.skills.home.settings import HomeSettings

MOST_NAMES = 100  # each is compared with every transcript


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    home = settings.table(HomeSettings)
    with closing(House(home, key_for("HOME_TOKEN", home.url))) as house:
        start_thread(house.keep_watch)
        yield {House: house}


def _names(services: Services) -> list[str]:
    known = services[House].known or ()
    devices = sorted(known, key=lambda device: device.domain.endswith("sensor"))
    names = (name for device in devices for name in (*device.names, device.area) if name)
    return list(dict.fromkeys(names))[:MOST_NAMES]


SKILL = Skill(
    tools=[tools.control_home, tools.read_home],
    intents=[intents],
    wanted=lambda settings: settings.table(HomeSettings).url,
    open=_open,
    panel=PANEL,
    names=_names,
    checks=setting_up.checks,
    interview=setting_up.interview,
    vet=mcp_guard.vet,
)
