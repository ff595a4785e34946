from datetime import UTC, datetime

import pytest

from robot.core.events import Events
from robot.core.host import Host
from robot.core.settings import Settings
from robot.language import Locale
from robot.skills.timers.bell import Bell
from robot.skills.timers.schedule import Schedule
from tests.support.clock import VirtualClock
from tests.support.understood import understood

__all__ = ["understood"]


class Pi:
    """A computer that boots, keeps or loses the time, and runs the daemon's bell."""

    def __init__(
        self, root, now=datetime(2026, 7, 6, 6, tzinfo=UTC), zone="UTC", synchronised=True
    ):
        self.settings = Settings(timezone=zone, data_dir=str(root / "robot"))
        self.path = self.settings.data_folder / "timers.db"
        self.events = Events()
        self._root = root
        self._synchronised = root / "run/systemd/timesync/synchronized"
        self._boots = 0
        self._opened = []
        self.boot(now, synchronised)

    def boot(self, now, synchronised=True):
        self._boots += 1
        boot_id = self._root / "proc/sys/kernel/random/boot_id"
        for file in (boot_id, self._synchronised):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(str(self._boots))
        if not synchronised:
            self._synchronised.unlink()
        self.clock = VirtualClock(now)
        self.restart_daemon()

    def restart_daemon(self):
        self.schedule = self.another_process()
        self.bell = Bell(self.schedule, Locale("en"))

    def another_process(self):
        self._opened.append(Schedule(self.settings, self.clock, self.events, Host(self._root)))
        return self._opened[-1]

    def synchronise(self, jump_s):
        self.clock.jump(jump_s)
        self._synchronised.touch()

    def run(self, seconds, step_s=1):
        """Let time pass. Returns the local time and the sentence of each ring, all heard."""
        heard = []
        for _ in range(int(seconds // step_s)):
            self.clock.advance(step_s)
            while ring := self.bell.due():
                self.bell.rang(ring)
                local = self.clock.now().astimezone(self.settings.zone)
                heard.append((f"{local:%a %H:%M:%S}", ring.sentence))
        return heard

    def close(self):
        for schedule in self._opened:
            schedule.close()


@pytest.fixture
def make_pi(tmp_path_factory):
    made = []

    def make(*args, **kwargs):
        made.append(Pi(tmp_path_factory.mktemp("pi"), *args, **kwargs))
        return made[-1]

    yield make
    for pi in made:
        pi.close()


@pytest.fixture
def pi(make_pi):
    """It is Monday, six in the morning."""
    return make_pi()
