import json
import os
import random
import resource
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from robot.skills.memory.facts import keeping
from robot.skills.memory.storage.items import ItemKind
from tests.skills.memory.helpers import NOW, desk_robot, message, open_store, say, store_file, texts
from tests.support.cli import ROBOT, robot


@contextmanager
def chat():
    """A real `robot chat`, as a process and a function that gives its reply to a line."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with (
        suppress(BrokenPipeError),
        subprocess.Popen([ROBOT, "chat", "--mock", "--json"], text=True, **pipes) as process,
    ):

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["reply"]

        yield process, ask


WRITER = """
import itertools, sys
from robot.kit.journal import Exchange
from robot.skills.memory.storage.items import Item
from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.facts import keeping
from tests.skills.memory.helpers import NOW, open_store
store = open_store()
for n in itertools.count(int(sys.argv[1])):
    keeping.remember(store, Item(ItemKind.FACT, NOW, f"my count is {n}"))
    store.record(Exchange(NOW, "", f"question {n}", f"answer {n}", True))
    store.record(Exchange(NOW, "", "doomed", "so be it", True))
    store.flush()  # as a turn does before it is understood
    store.forget("doomed")
    print(n, flush=True)
"""


def test_kills_during_writes_and_erasures_lose_nothing_that_was_confirmed():
    chance, confirmed = random.Random(4), []
    for attempt in range(5):
        command = [sys.executable, "-c", WRITER, str(attempt * 10_000)]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as writer:
            confirmed.append(int(writer.stdout.readline()))
            time.sleep(chance.uniform(0, 0.15))
            writer.kill()
            confirmed += map(int, writer.stdout)
        with closing(open_store()) as store:
            store.file.verify()
            kept = texts(store)
            (fact,) = keeping.current(store)
            assert int(fact.text.split()[-1]) >= confirmed[-1]
            assert {f"question {n}" for n in confirmed} <= set(kept)
            assert {t[9:] for t in kept if "question" in t} == {
                t[7:] for t in kept if "answer" in t
            }
            assert store.search(f"question {confirmed[-1]}")[0].text == f"question {confirmed[-1]}"


def test_a_fact_survives_a_kill_straight_after_its_confirmation():
    with chat() as (process, ask):
        assert ask("remember that my bike is in the shed") == "I'll remember that."
        process.kill()
    with closing(open_store()) as store:
        assert [fact.text for fact in store.all(ItemKind.FACT)] == ["my bike is in the shed"]


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit")
def test_on_a_full_disk_it_keeps_talking_says_so_and_recovers():
    with chat() as (process, ask):
        ask("remember that my bike is in the shed")
        room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        assert (
            ask("remember that my bike is in the hall")
            == "I can't remember anything new right now."
        )
        assert "left" in ask("look left")
        assert "shed" in ask("where is my bike")
        assert "couldn't finish erasing" in ask("forget everything") + ask("yes")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
        assert "instead of" in ask("remember that my bike is in the hall")
        _, log = process.communicate()
    assert log.count("memory.sqlite3 cannot be read or written") == 1


def from_a_newer_release(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version=99")


def with_a_damaged_index(path):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'items_by_time'"
        (page,) = db.execute(query).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_with_a_damaged_index_every_row_is_exported_and_found(store):
    store.add(message(NOW, f"tulip {n} " + "long " * n * 40) for n in range(60))
    told = texts(store)
    store.close()
    with_a_damaged_index(store_file())
    result = robot("memory", "export")
    assert [json.loads(line)["text"] for line in result.stdout.splitlines()] == told
    assert "was damaged" in result.stderr
    with closing(open_store()) as mended:
        assert mended.search("tulip 37")[0].text == told[37]


def test_an_export_says_what_it_could_not_read(store):
    store.add(message(NOW, f"tulip {n}") for n in range(3))
    store.close()
    store_file().write_bytes(store_file().read_bytes().replace(b"message2", b"messagx2", 1))
    result = robot("memory", "export")
    assert (len(result.stdout.splitlines()), "Unreadable rows: 1." in result.stderr) == (2, True)


async def test_a_store_from_a_newer_release_is_reported_and_left_untouched(llm):
    async with desk_robot() as desk:
        await desk.hear("remember that my bike is in the shed")
    from_a_newer_release(store_file())
    before = store_file().read_bytes()
    async with desk_robot(llm) as desk:
        assert "newer release" in desk.events.faults["memory"]
        assert (await desk.hear("Why is the sky blue?")).reply == "I see."
        for request in ("what do you remember", "forget my bike", "remember that I like tea"):
            assert (await desk.hear(request)).reply.startswith("I can't")
    result = robot("memory", "export")
    assert (result.returncode, result.stdout, "newer release" in result.stderr) == (1, "", True)
    assert store_file().read_bytes() == before


async def test_the_robot_and_the_command_line_write_at_the_same_time():
    line = '{"time": "2023-06-01", "role": "user", "text": "imported %d"}\n'
    Path("many.jsonl").write_text("".join(line % n for n in range(5000)))
    results = []

    def at_the_shell():
        results.append(robot("memory", "import", "many.jsonl", ROBOT_LANGUAGE="ja"))
        results.append(robot("memory", "forget", "imported 77", ROBOT_LANGUAGE="ja"))

    async with desk_robot() as desk:
        (shell := threading.Thread(target=at_the_shell)).start()
        told = 0
        while shell.is_alive():
            turn = await say(desk, f"remember that I own book {(told := told + 1)}")
            assert turn.reply == "I'll remember that."
            shell.join(0.05)
        assert [result.stdout for result in results] == [
            "Imported 5000; 0 already there.\n",
            "Erased 1.\nGone: the conversation “imported 77”.\n",
        ]
        assert len(texts(desk.store)) == 4999 + 3 * told
        assert desk.store.search("imported 4321")[0].text == "imported 4321"


def test_a_scratch_copy_holds_everything_and_takes_the_changes(store, tmp_path):
    store.add([message(NOW, "tulips")])
    store.file.copy_to(tmp_path / "scratch")
    with closing(open_store(data_dir=str(tmp_path / "scratch"))) as copy:
        assert texts(copy) == ["tulips"]
        copy.forget()
    assert texts(store) == ["tulips"]
