import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from robot.admin.backup import MARK, back_up
from robot.admin.restore import restore
from robot.app.lock import only_daemon
from robot.core.clocks import SystemClock
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.core.kept import kept_copies
from robot.core.settings import Settings
from robot.skills.timers.schedule import Schedule
from robot.voice.volume import Volume
from tests.support.cli import robot

BACKUP = Path("robot.zip")


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=str(tmp_path / "home"))


@pytest.fixture
def schedule(settings):
    """It stays open, so what it writes is only in the log."""
    with closing(Schedule(settings, SystemClock(), Events())) as schedule:
        schedule.add_timer(600, "tea")
        yield schedule


def labels(schedule):
    return [entry.label for entry in schedule.read()]


def test_a_backup_of_a_running_robot_restores_into_an_empty_folder(settings, schedule, tmp_path):
    Volume(settings).set(35)
    (settings.data_folder / "faces").mkdir()
    (settings.data_folder / "faces/mika").write_text("later")
    new = Settings(data_dir=str(tmp_path / "new"))
    with only_daemon(settings):
        saved = robot("backup", str(BACKUP), ROBOT_DATA_DIR=settings.data_dir)
    assert saved.stdout == "Saved faces/mika, timers.db, volume.json in robot.zip.\n"
    assert robot("restore", str(BACKUP), ROBOT_DATA_DIR=new.data_dir).returncode == 0
    with closing(Schedule(new, SystemClock(), Events())) as restored:
        assert (labels(restored), Volume(new).percent) == (["tea"], 35)
    assert (new.data_folder / "faces/mika").read_text() == "later"
    assert not (new.data_folder / "kept").exists()
    for file in (BACKUP, new.data_folder / "timers.db"):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_restore_keeps_what_it_replaces_and_an_open_store_follows(settings, schedule):
    back_up(settings.data_folder, BACKUP)
    schedule.add_timer(700, "eggs")
    restore(BACKUP, settings)
    schedule.add_timer(800, "rice")
    assert labels(schedule) == ["tea", "rice"]
    (copy,) = kept_copies(settings.data_folder / "timers.db")
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT label FROM entries").fetchall() == [("tea",), ("eggs",)]


def test_a_restore_is_refused_while_the_robot_runs(settings, schedule):
    back_up(settings.data_folder, BACKUP)
    with only_daemon(settings), pytest.raises(RobotError, match="Stop it first"):
        restore(BACKUP, settings)


def test_a_backup_replaces_only_a_backup_and_never_with_a_damaged_store(settings, schedule):
    BACKUP.write_text("my thesis")
    with pytest.raises(RobotError, match="not a backup"):
        back_up(settings.data_folder, BACKUP)
    BACKUP.unlink()
    for _ in range(2):
        back_up(settings.data_folder, BACKUP)
    sound = BACKUP.read_bytes()
    (settings.data_folder / "timers.db").write_bytes(b"")
    with pytest.raises(RobotError, match="damaged"):
        back_up(settings.data_folder, BACKUP)
    assert BACKUP.read_bytes() == sound


@pytest.mark.parametrize("name", ["../out", "a/../../out", "kept/x", "timers.db-wal", ".env"])
def test_a_name_that_has_no_place_in_the_folder_is_refused(settings, schedule, name):
    with ZipFile(BACKUP, "w") as archive:
        archive.comment = MARK
        archive.writestr(name, "x")
    with pytest.raises(RobotError, match="no place"):
        restore(BACKUP, settings)
    assert labels(schedule) == ["tea"]


@pytest.mark.parametrize("spoil", [lambda b: b[:-40], lambda b: b[:200] + b"oops" + b[204:]])
def test_a_damaged_backup_changes_nothing(settings, schedule, spoil):
    back_up(settings.data_folder, BACKUP)
    schedule.add_timer(700, "eggs")
    BACKUP.write_bytes(spoil(BACKUP.read_bytes()))
    with pytest.raises(RobotError, match="Nothing was restored"):
        restore(BACKUP, settings)
    assert labels(schedule) == ["tea", "eggs"]
