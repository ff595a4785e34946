"""The format of timers.db. Migrations are only ever added."""

SIGNATURE = b"PTtm"
MIGRATIONS = [
    (
        # `since` is when it was set or last rang, in Unix seconds. `boot` and `since_monotonic`
        # give that same moment on the clock that never jumps; an empty `boot` means no such link.
        # An entry is due `length_s` later or, if it has a `time`, at the next such local time.
        """CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL CHECK (kind IN ('timer', 'alarm', 'reminder')),
            label TEXT NOT NULL,
            since REAL NOT NULL,
            boot TEXT NOT NULL,
            since_monotonic REAL NOT NULL,
            length_s REAL NOT NULL DEFAULT 0,
            set_for_s REAL NOT NULL DEFAULT 0,
            time TEXT NOT NULL DEFAULT '',
            day TEXT NOT NULL DEFAULT '',
            repeat TEXT NOT NULL DEFAULT ''
        ) STRICT""",
        # The latest ring, which any process may snooze.
        "CREATE TABLE rung (kind TEXT NOT NULL, label TEXT NOT NULL, at REAL NOT NULL) STRICT",
    ),
    (
        # The ISO dates on which a repeat stays silent, with spaces between.
        "ALTER TABLE entries ADD COLUMN skipped TEXT NOT NULL DEFAULT ''",
        # An entry that has been told is `finished_at` then. If the calendar later reads less than
        # `early_before`, it was ahead at the time, and the entry is due again.
        "ALTER TABLE entries ADD COLUMN finished_at REAL",
        "ALTER TABLE entries ADD COLUMN early_before REAL NOT NULL DEFAULT 0",
    ),
    (
        # A repeat may be narrowed to `every` so often, as "2 week", counted from `day`. Within a
        # month, `nth` has its days or weeks, with spaces between.
        "ALTER TABLE entries ADD COLUMN every TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE entries ADD COLUMN nth TEXT NOT NULL DEFAULT ''",
        # How long a countdown had run when it was paused.
        "ALTER TABLE entries ADD COLUMN paused_after_s REAL",
    ),
    (
        # The first format kept "remind me in two hours to…" as a timer with a label.
        "ALTER TABLE entries ADD COLUMN may_be_reminder INTEGER NOT NULL DEFAULT 0",
        "UPDATE entries SET may_be_reminder = 1 WHERE kind = 'timer' AND label != ''",
    ),
    (
        # Whom it is for, if the robot could tell.
        "ALTER TABLE entries ADD COLUMN owner TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rung ADD COLUMN owner TEXT NOT NULL DEFAULT ''",
    ),
]
