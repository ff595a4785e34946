from collections.abc import Iterator
from contextlib import contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.skills.weather import intents, tools
from robot.skills.weather.home import Home
from robot.skills.weather.open_meteo import OpenMeteo
from robot.skills.weather.settings import WeatherSettings


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    yield {OpenMeteo: OpenMeteo(settings.table(WeatherSettings)), Home: Home(settings.data_folder)}


SKILL = Skill(
    tools=[tools.get_weather, tools.set_home],
    intents=[intents],
    open=_open,
    public=True,
)
