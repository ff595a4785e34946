import random
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from robot.core.database import access
from robot.core.kept import kept_copies
from robot.core.services import Asker
from robot.skills.timers.schedule import Schedule
from tests.support.robot import matcher

# Written by version 0.1.0 on Monday 6 July 2026, at six in the morning UTC. Never write it anew:
# people have such files, and every later version must open them whole.
FIRST_VERSION = Path(__file__).with_name("timers-0.1.0.db")


def test_a_file_from_the_first_version_opens_whole(pi):
    pi.close()
    shutil.copy(FIRST_VERSION, pi.path)
    pi.boot(datetime(2026, 7, 6, 6, 1, tzinfo=UTC))
    assert pi.schedule.just_rang() == [("timer", "toast")]
    assert [
        (e.kind, e.label, f"{e.due:%m-%d %H:%M}", e.repeat, e.set_for_s) for e in pi.schedule.read()
    ] == [
        ("timer", "", "07-06 06:05", (), 300),
        ("timer", "パスタ", "07-06 06:10", (), 480),
        ("alarm", "", "07-06 07:00", ("monday", "friday"), 0),
        ("reminder", "call Bob", "07-07 17:30", (), 0),
        ("reminder", "bins", "07-09 08:00", (), 0),
        ("reminder", "Mika's birthday", "12-24 09:00", (), 0),
    ]


def test_a_labelled_timer_of_the_first_version_is_not_swept_away_unasked(pi):
    pi.close()
    shutil.copy(FIRST_VERSION, pi.path)
    pi.boot(datetime(2026, 7, 6, 6, 1, tzinfo=UTC))
    services = {Asker: Asker(pi.clock.now()), Schedule: pi.schedule}
    command = matcher("en").match("cancel all timers", services)
    assert not command.calls
    assert command.reply == 'Shall I cancel the 5 minute timer and the timer "パスタ"?'


def test_the_file_is_for_its_owner_alone(pi):
    assert stat.S_IMODE(pi.path.stat().st_mode) == 0o600


def first_version_with(pi, old, new):
    pi.close()
    pi.path.write_bytes(damaged := FIRST_VERSION.read_bytes().replace(old, new, 1))
    pi.boot(datetime(2026, 7, 6, 6, 1, tzinfo=UTC))
    return damaged


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        (b"17:30", b"17:3x", 5),
        (b"monday", b"mondax", 5),
        (b"tomorrow", b"tomorrox", 5),
        (b"reminderbins", b"remindexbins", 5),
        (b"call Bob", b"call B\xffb", 6),
        (b"label TEXT", b"lxbel TEXT", 6),
        (b"CREATE TABLE entries", b"CREATE T\xffBLE entries", 6),
        (b"SQLite format", b"SQLitx format", 6),
        (b"PTtm", b"PTtx", 6),
    ],
)
def test_a_bad_byte_costs_at_most_its_own_row_and_is_told(pi, caplog, old, new, left):
    damaged = first_version_with(pi, old, new)
    assert len(pi.schedule.read()) == left
    assert [copy.read_bytes() for copy in kept_copies(pi.path)] == [damaged]
    assert ("Unreadable rows: 1." in caplog.text) == (left < 6)
    assert (list(pi.events.mended), pi.events.faults) == (["timers"], {})
    pi.schedule.add_timer(1)
    assert len(pi.run(2)) == 1


def test_no_bad_byte_stops_the_timers_or_loses_a_row_in_silence(pi, caplog):
    chance, sound = random.Random(6), FIRST_VERSION.read_bytes()
    in_use = [at for at in range(len(sound)) if any(sound[at : at + 4])]
    for at in chance.sample(in_use, 80):
        caplog.clear()
        damaged = bytearray(sound)
        damaged[at] ^= chance.randrange(1, 256)
        first_version_with(pi, sound, damaged)
        if "newer release" not in pi.events.faults.get("timers", ""):
            left = len(pi.schedule.read())
            assert left == 6 or (left == 5 and "Unreadable" in caplog.text), at
            pi.schedule.add_timer(1)


def test_a_ring_that_cannot_be_ticked_off_is_not_repeated(make_pi, monkeypatch):
    monkeypatch.setattr(access, "BUSY_TIMEOUT_S", 0)
    pi = make_pi()
    pi.schedule.add_timer(1)
    with closing(sqlite3.connect(pi.path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert len(pi.run(5)) == 1
        assert "timers" in pi.events.faults
    assert pi.run(5) == []
    assert pi.schedule.read() == []
