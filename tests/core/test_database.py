import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from robot.core.database import Database, Layout
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.core.kept import kept_copies

FIRST = ["CREATE TABLE notes (text TEXT)"]
DELETE_JAM = "DELETE FROM notes WHERE text = 'jam'"
SECOND = ["ALTER TABLE notes ADD COLUMN colour TEXT DEFAULT 'red'"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my data?" / "notes.db"


def opened(path, migrations=(FIRST,)):
    return Database(path.parent, Layout(path.name, b"TEST", migrations), "memory", Events())


def add(path, *texts, migrations=(FIRST,)):
    with closing(opened(path, migrations)) as database, database.write() as file:
        file.executemany("INSERT INTO notes (text) VALUES (?)", [(text,) for text in texts])


def notes(path, migrations=(FIRST,)):
    with closing(opened(path, migrations)) as database, database.read() as file:
        return [tuple(row) for row in file.execute("SELECT * FROM notes")]


def test_only_the_owner_can_read_the_folder_and_its_files(path):
    with closing(opened(path)) as database, database.write():
        assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


def test_an_older_file_is_brought_up_to_date(path):
    add(path, "tea")
    assert notes(path, [FIRST, SECOND]) == [("tea", "red")]


def test_a_write_that_fails_leaves_nothing(path):
    database = opened(path)
    with closing(database), pytest.raises(KeyError), database.write() as file:
        file.execute("INSERT INTO notes VALUES ('tea')")
        raise KeyError
    assert notes(path) == []


def test_many_can_create_and_write_one_file_at_once(path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add(path, str(number)), range(8)))
    assert len(notes(path)) == 8


def test_a_file_that_is_no_database_is_kept_and_a_new_one_begun(path, caplog):
    path.parent.mkdir()
    path.write_text("shopping list")
    add(path, "tea")
    assert notes(path) == [("tea",)]
    assert [copy.read_text() for copy in kept_copies(path)] == ["shopping list"]
    assert "Unreadable" in caplog.text


def test_an_overwritten_page_costs_only_its_own_rows(path, caplog):
    add(path, *(f"{n:<1000}" for n in range(40)))
    with path.open("r+b") as file:
        file.seek(4 * 4096)
        file.write(b"\xff" * 4096)
    assert len(notes(path, [FIRST, SECOND])) == 36
    assert "Rows saved: 36. Unreadable pages of rows: 1." in caplog.text


def test_an_emptied_store_is_rebuilt_from_its_log_without_what_was_deleted(path, tmp_path):
    crashed = tmp_path / "crashed" / path.name
    with closing(opened(path)) as database:
        for statement in ("INSERT INTO notes VALUES ('tea'), ('jam')", DELETE_JAM):
            with database.write() as file:
                file.execute(statement)
        shutil.copytree(path.parent, crashed.parent)
    crashed.write_bytes(b"")
    log = crashed.with_name("notes.db-wal").read_bytes()
    assert notes(crashed) == [("tea",)]
    assert kept_copies(crashed)[0].with_name("notes.db-wal").read_bytes() == log


def test_a_store_emptied_while_it_is_open_carries_on(path):
    with closing(opened(path)) as database:
        for text in ("tea", "jam"):
            with database.write() as file:
                file.execute("INSERT INTO notes VALUES (?)", (text,))
            if text == "tea":
                os.truncate(path, 0)
    assert notes(path) == [("tea",), ("jam",)]


@pytest.mark.parametrize("was_used", [True, False])
def test_an_empty_file_is_damage_unless_a_first_start_was_cut_off(path, caplog, was_used):
    add(path, "tea") if was_used else path.parent.mkdir()
    path.write_bytes(b"")
    assert notes(path) == []
    assert ("was damaged" in caplog.text) == was_used


def test_many_can_meet_the_same_damage_at_once(path):
    add(path, "tea")
    path.write_bytes(b"X" + path.read_bytes()[1:])
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add(path, str(number)), range(8)))
    assert (len(notes(path)), len(kept_copies(path))) == (9, 1)


def foreign(path):
    with closing(sqlite3.connect(path)) as file:
        file.execute("CREATE TABLE songs (title)")


def newer(path):
    add(path, "tea", migrations=[FIRST, SECOND])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (foreign, "another program"),
        (newer, "newer release"),
    ],
)
def test_an_unusable_file_is_named_and_left_untouched(path, make, cause):
    path.parent.mkdir()
    make(path)
    before = path.read_bytes()
    with pytest.raises(RobotError, match=f"notes.db .*{cause}"):
        notes(path)
    assert path.read_bytes() == before


def test_a_file_in_place_of_the_folder_is_explained(path):
    path.parent.touch()
    with pytest.raises(RobotError, match="change `data_dir`"):
        notes(path)
