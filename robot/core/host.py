"""What the operating system knows about its own clocks."""

from pathlib import Path
from uuid import uuid4


class Host:
    def __init__(self, root: Path = Path("/")) -> None:
        self._timesync = root / "run/systemd/timesync"
        try:
            self.boot = (root / "proc/sys/kernel/random/boot_id").read_text().strip()
        except OSError:
            self.boot = str(uuid4())  # not Linux: no other process shares our monotonic clock

    def clock_is_doubtful(self) -> bool:
        """True from boot until systemd-timesyncd first reaches a server. Offline, that is never."""
        return self._timesync.is_dir() and not (self._timesync / "synchronized").exists()
