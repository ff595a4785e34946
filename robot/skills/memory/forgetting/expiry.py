"""`keep_days`: erasing old conversations, by a clock that may be wrong for a while."""

from datetime import datetime, timedelta
from sqlite3 import Connection

from robot.core.clocks import Clock
from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.file import StoreFile
from robot.skills.memory.storage.tables import select
from robot.skills.memory.text.periods import Period

PROOF_S = 6 * 3600
JUMP_S = 60


class Expiry:
    """A reading of the clock is believed once the clock has run on from it for `PROOF_S`.

    The reading on trial is kept in the file, so the time that the robot is off counts too.
    """

    def __init__(self, file: StoreFile, clock: Clock) -> None:
        self._file = file
        self._clock = clock
        self._offset_s = clock.now().timestamp() - clock.monotonic()

    def expire(self, days: int, now: datetime) -> None:
        believed = datetime.fromtimestamp(self._believed_s(now.timestamp()), now.tzinfo)
        before_s = oldest_kept(believed, days).timestamp()

        def expired(db: Connection) -> erasing.Found:
            return select(db, "kind = 'message' AND epoch_s < ?", before_s)

        with self._file.read() as db:
            found = expired(db)
        if found:
            erasing.erase_from_copies(self._file.path, expired)
            with self._file.write() as db:
                erasing.delete(db, found)
            erasing.scrub(self._file)

    def _believed_s(self, now_s: float) -> float:
        with self._file.read() as db:
            stored = tuple(db.execute("SELECT believed_s, on_trial_s FROM clock").fetchone() or ())
            # At first, the newest item is the only witness of how late it is.
            newest_s = 0 if stored else db.execute("SELECT max(epoch_s) FROM items").fetchone()[0]
        believed_s, on_trial_s = stored or (newest_s or 0, now_s)
        if self._has_jumped(now_s) or now_s < on_trial_s:
            on_trial_s = now_s
        elif now_s >= on_trial_s + PROOF_S:
            believed_s, on_trial_s = on_trial_s, now_s
        believed_s = min(believed_s, now_s)
        if (believed_s, on_trial_s) != stored:
            with self._file.write() as db:
                db.execute("DELETE FROM clock")
                db.execute("INSERT INTO clock VALUES (?, ?)", (believed_s, on_trial_s))
        return float(believed_s)

    def _has_jumped(self, now_s: float) -> bool:
        before_s, self._offset_s = self._offset_s, now_s - self._clock.monotonic()
        return abs(self._offset_s - before_s) > JUMP_S


def oldest_kept(now: datetime, days: int) -> datetime:
    """Whole days expire, so that the file is rewritten once a day at most."""
    return Period.of_days(now.date() - timedelta(days), now.tzinfo).start
