"""Import and export."""

import json
import os
import pty
import resource
import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest

from robot.core.errors import RobotError
from robot.core.nesting import MAX_DEPTH
from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.transfer import porting
from robot.skills.memory.transfer.formats import MAX_TEXT_CHARS
from robot.skills.memory.transfer.jsonfile import MAX_FILE_MB, MAX_VALUE_MB
from tests.skills.memory.helpers import at, import_files, open_store, store_file, texts
from tests.support.cli import ROBOT, json_lines, robot

FIXTURES = Path(__file__).with_name("fixtures")
EXPORT = FIXTURES / "export.jsonl"
LINE = '{"kind": "message", "time": "2023-07-03T21:53:02", "role": "user", "text": "hello"}'
MB = 2**20


def write(content, name="file.jsonl"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def test_export_after_import_is_the_same_file_and_a_second_import_adds_nothing():
    count = len(EXPORT.read_text().splitlines())
    result = robot("memory", "import", EXPORT, EXPORT, ROBOT_LANGUAGE="ja")
    assert result.stdout == f"Imported {count}; {count} already there.\n"
    assert robot("memory", "export").stdout == EXPORT.read_text()


def test_a_store_written_by_the_first_release_opens_whole(embedding_model):
    """Never write this fixture again. A release that changes the layout adds one of its own."""
    store_file().parent.mkdir(parents=True)
    shutil.copyfile(FIXTURES / "version-1.sqlite3", store_file())
    with closing(open_store()) as store:
        assert list(porting.export(store)) == list(map(json.loads, EXPORT.read_text().splitlines()))
        assert store.meanings.count_waiting() == 0
        found = [store.search(query, 1)[0].id for query in ("冷麺", "dog", "keys", "Alice")]
        assert found == ["m3", "m1", "f1", "p1"]
        assert "p1" not in [item.id for item in store.search("dog")]


def test_the_older_formats_are_read_and_importing_twice_adds_nothing(store):
    files = FIXTURES / "profiles.json", FIXTURES / "chat_history_20230703.json"
    assert [len(import_files(store, *files).new) for _ in range(2)] == [6, 0]
    assert [(p.speaker, p.text) for p in store.all(ItemKind.PROFILE)] == [
        ("Alice", "1990-05-12"),
        ("Bob", "1985-09-28"),
    ]
    assert [(m.role, m.text, m.time) for m in store.all(ItemKind.MESSAGE)] == [
        ("user", "イカスミパスタを食べました", at(7, 3, 21, 53)),
        ("assistant", "いいですね。", at(7, 3, 21, 53)),
        ("user", "真鯛のカルパッチョも", at(7, 3, 21, 53)),
        ("assistant", "いいですね。", at(7, 3, 21, 53)),
    ]


def test_a_stored_profile_outlasts_an_import_that_differs(store):
    import_files(store, FIXTURES / "profiles.json")
    plan = import_files(store, write('{"ALICE": {"birthday": "2000-01-01"}}'))
    assert (plan.other_birthdays, store.all(ItemKind.PROFILE)[0].text) == (["ALICE"], "1990-05-12")


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{LINE}\r\n\r\n",
        f"[\n{LINE}\n]",
        LINE.replace('"role": "user"', '"Role": "USER", "id": null, "mood": [1]'),
        LINE.replace("2023-07-03T21:53:02", "2023/7/3 21:53:02"),
        LINE.replace("2023-07-03T21:53:02", "2023-07-03T12:53:02Z"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_message(store, saved):
    import_files(store, write(saved))
    (found,) = store.all(ItemKind.MESSAGE)
    assert (found.time, found.role, found.text) == (
        at(7, 3, 21, 53).replace(second=2),
        "user",
        "hello",
    )


CHAT = '{"datetime": "2023-07-03",\n "messages": [\n {"role": "user", "content": "{}"},\n %s\n]}'
BAD = {
    "line 2: not valid JSON": f"{LINE}\n{LINE[:-1]}\n{LINE}",
    'line 3: "time" should be a time': f"{LINE}\n\n{LINE.replace('2023-07-03T', '7/3/2023 ')}",
    'line 1: "role" should be user or assistant': LINE.replace("user", "robot"),
    'line 1: "text" is missing': LINE.replace("text", "txet"),
    'line 1: "text" should be text': LINE.replace("hello", r"\ud800"),
    'line 1: "text" is longer than': LINE.replace("hello", "x" * (MAX_TEXT_CHARS + 1)),
    "line 1: another text has the id 'm1'": LINE.replace('"kind"', '"id": "m1", "kind"'),
    "line 2: not UTF-8": f"{LINE}\n{LINE.replace('hello', '冷麺')}".encode("cp932"),
    'line 4: "content" is missing': CHAT % '{"role": "user"}',
    'line 2: "birthday" is missing': '{"Al": {"birthday": "May 1"},\n "Bo": {"age": 3}}',
    "line 1: expected an object": "[1, 2]",
    "line 1: a number has too many digits": "1" * 5000,
    f"line 1: nested more than {MAX_DEPTH}": CHAT % ("[" * MAX_DEPTH + "]" * MAX_DEPTH),
}


@pytest.mark.parametrize("problem", BAD)
def test_a_bad_file_is_named_with_its_line_and_changes_nothing(store, problem):
    with pytest.raises(RobotError) as raised:
        import_files(store, EXPORT, write(BAD[problem]))
    assert str(raised.value).startswith(f"file.jsonl, {problem}")
    assert texts(store) == []


def capped_import(path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (300 * MB,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    environment = os.environ | {"ROBOT_LANGUAGE": "ja", "OPENBLAS_NUM_THREADS": "1"}
    command = [ROBOT, "memory", "import", path]
    return subprocess.run(command, env=environment, preexec_fn=cap, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("opening", "size_mb", "problem"),
    [
        ("", MAX_FILE_MB + 1, f"file.jsonl: the file is over {MAX_FILE_MB} MB"),
        (f"{LINE}\n", MAX_FILE_MB, f"line 2: a line or document is over {MAX_VALUE_MB} MB"),
        ("[" * MB, 1, f"line 1: nested more than {MAX_DEPTH} levels"),
    ],
    ids=["size", "line", "nesting"],
)
def test_input_past_a_limit_is_refused_in_little_time_and_memory(opening, size_mb, problem):
    os.truncate(path := write(opening), size_mb * MB)
    result = capped_import(path)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert problem in result.stderr


def test_a_file_larger_than_one_document_may_be_is_read_line_by_line():
    line = LINE.replace("hello", "long words " * 9000)
    count = MAX_VALUE_MB * MB // len(line) + 5
    result = capped_import(write(f"{line}\n" * count))
    assert result.stdout == f"Imported {count}; 0 already there.\n"


def test_import_shows_a_progress_bar_on_a_terminal(embedding_model):
    screen, terminal = pty.openpty()
    subprocess.run([ROBOT, "memory", "import", EXPORT], stderr=terminal, check=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # Linux's end of file
        while piece := os.read(screen, 4096):
            shown += piece
    os.close(screen)
    assert b"Indexing" in shown
    assert shown.count(b"100%") >= 2


def test_forget_at_the_command_line_asks_first_and_takes_a_day(store):
    import_files(store, EXPORT)
    before = len(texts(store))
    assert robot("memory", "forget").returncode == 2
    assert robot("memory", "forget", "--all").returncode == 1
    assert len(texts(store)) == before
    result = robot("memory", "forget", "2023-06-28", "--yes", ROBOT_TIMEZONE="Asia/Tokyo")
    assert result.stdout.startswith("Erased 1.\n")
    assert {"m1", "m3"} & {line["id"] for line in json_lines(robot("memory", "export"))} == {"m1"}


def import_time(store, time):
    path = Path("timed.jsonl")
    path.write_text(json.dumps({"kind": "fact", "time": time, "text": "a fact"}))
    return import_files(store, path).new[0].time.isoformat()


@pytest.mark.parametrize(
    ("time", "meaning"),
    [
        ("2023-07-03 21.53", "21:53:00+09:00"),
        ("2023-07-03 21.53.02", "21:53:02+09:00"),
        ("2023/7/3 9:53 PM", "21:53:00+09:00"),
        ("2023年7月3日 21時5分", "21:05:00+09:00"),
        ("20230703T215302Z", "21:53:02+00:00"),
        ("2023-07-03T21:53:02.5-05:00", "21:53:02.500000-05:00"),
    ],
)
def test_a_time_gets_its_meaning(store, time, meaning):
    assert import_time(store, time) == f"2023-07-03T{meaning}"


@pytest.mark.parametrize("rest", [" 21.5", " 21,53", " 21:53.5", " 21-05", "+09:00", " 21:53 pm"])
def test_a_time_that_could_be_misread_is_refused(store, rest):
    with pytest.raises(RobotError, match='line 1: "time" should be a time such as'):
        import_time(store, f"2023-07-03{rest}")
