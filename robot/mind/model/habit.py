"""Whether a server's replies begin in mid-reasoning. A file's presence remembers it."""

import zlib
from contextlib import suppress
from pathlib import Path

from robot.core.threads import in_thread

LOST_AFTER_REPLIES = 5  # the server has loaded another model, whose replies need not wait


class Habit:
    def __init__(self, data_folder: Path, url: str, model: str) -> None:
        self._file = data_folder / f"thinks-aloud-{zlib.crc32(f'{url} {model}'.encode()):08x}"
        self._shown: bool | None = None
        self._replies_without = 0

    async def is_shown(self) -> bool:
        if self._shown is None:
            self._shown = await in_thread(self._read)
        return self._shown

    async def note(self, shown: bool) -> None:
        """Take account of one reply."""
        self._replies_without = 0 if shown else self._replies_without + 1
        if shown != self._shown and (shown or self._replies_without >= LOST_AFTER_REPLIES):
            self._shown = shown
            await in_thread(self._write)

    def _read(self) -> bool:
        with suppress(OSError):
            return self._file.exists()
        return False

    def _write(self) -> None:
        with suppress(OSError):  # then it is learnt again after a restart
            if self._shown:
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._file.touch(mode=0o600)
            else:
                self._file.unlink(missing_ok=True)
