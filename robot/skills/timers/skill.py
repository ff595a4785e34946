from collections.abc import Iterator
from contextlib import closing, contextmanager

from robot.core.clocks import Clock
from robot.core.events import Events
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.language import Locale
from robot.skills.timers.bell import Bell
from robot.skills.timers.file import LAYOUT
from robot.skills.timers.intents import (
    afterthoughts,
    alarms,
    changes,
    schedule,
    taking_back,
    timers,
)
from robot.skills.timers.panel import PANEL
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.settings import TimerSettings
from robot.skills.timers.tools import changing, listing, setting
from robot.skills.timers.traces import Labels


@contextmanager
def _open(settings: Settings, clock: Clock, events: Events) -> Iterator[Services]:
    with closing(Schedule(settings, clock, events)) as opened:
        yield {Schedule: opened, TimerSettings: settings.table(TimerSettings)}


def _bell(settings: Settings, services: Services) -> Bell:
    return Bell(services[Schedule], Locale(settings.language), settings.table(TimerSettings))


SKILL = Skill(
    tools=[
        setting.set_timer,
        setting.set_reminder,
        listing.list_timers,
        listing.cancel_timers,
        changing.extend_timer,
        changing.pause_timers,
        changing.rename_timer,
    ],
    intents=[afterthoughts, alarms, changes, schedule, taking_back, timers],
    open=_open,
    notices=_bell,
    panel=PANEL,
    store=LAYOUT,
    traces=Labels,
    names=lambda services: [entry.label for entry in services[Schedule].entries()],
)
