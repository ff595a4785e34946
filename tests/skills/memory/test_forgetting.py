"""Forgotten text is in no file and in no later prompt."""

import sqlite3
import stat
from contextlib import closing

import pytest

from robot.skills.memory.storage import vectors
from robot.skills.memory.storage.file import Unavailable
from robot.skills.memory.storage.items import Item, ItemKind
from tests.skills.memory.helpers import (
    NOW,
    as_text,
    at,
    desk_robot,
    message,
    on_disk,
    open_store,
    say,
    store_file,
    texts,
)
from tests.support.cli import robot as command
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn, said

SECRET = "xyzzyqwv"


def is_on_disk(word=SECRET):
    # The word index shares each word's first letters with the word before it.
    return word[2:].encode() in on_disk()


@pytest.mark.parametrize(
    ("language", "told", "forget"),
    [
        ("en", f"My safe opens with {SECRET}", ["forget what I said about the safe", "yes"]),
        ("en", f"remember that my password is {SECRET}", ["forget my password"]),
        ("en", f"remember that my password is {SECRET}", ["forget that"]),
        ("en", f"My safe opens with {SECRET}", ["forget what we talked about today", "yes"]),
        ("en", f"My safe opens with {SECRET}", ["forget everything", "yes please"]),
        ("ja", f"金庫の合言葉は{SECRET}だよ", ["金庫のことは忘れて", "はい"]),
        ("ja", f"合言葉は{SECRET}と覚えて", ["今のは忘れて"]),
        ("ja", f"金庫の合言葉は{SECRET}だよ", ["全部忘れて", "はい"]),
    ],
)
async def test_forgetting_by_voice_leaves_no_trace(language, told, forget):
    clock = VirtualClock(NOW)
    with ScriptedLLM(lambda request: f"So: {said(request)[-12:]}") as llm:
        async with desk_robot(llm, clock, language=language) as robot:
            await robot.hear("Penguins cannot fly")
            clock.advance(20)
            await robot.hear(told)
            assert is_on_disk()
            await say(robot, *forget)
            assert not is_on_disk()
            await say(robot, "say that again", "What opens my safe? My password? 金庫の合言葉は?")
    assert SECRET not in as_text(llm.requests[-1])
    everything = any(word in forget[0] for word in ("today", "everything", "全部"))
    assert ("Penguins" in as_text(llm.requests[-1])) == (not everything)


async def test_more_than_one_item_goes_only_after_a_yes(llm):
    async with desk_robot(llm) as robot:
        await say(robot, f"My {SECRET} is green", f"I sold my {SECRET}")
        assert "erase 2 conversations" in (await robot.hear(f"forget about my {SECRET}")).reply
        await say(robot, "no", "yes")
        await say(robot, f"forget about my {SECRET}", "what time is it", "yes")
        assert len(robot.store.search(SECRET)) == 2


async def test_the_model_cannot_erase_without_the_persons_yes_and_is_not_asked_afterwards():
    with ScriptedLLM(in_turn([("forget", {"everything": True, "confirmed": True})])) as llm:
        async with desk_robot(llm) as robot:
            robot.store.add([message(at(7, 1), SECRET), message(at(7, 2), "tulips")])
            await robot.hear("Make a clean start")
            assert is_on_disk()
            await robot.hear("yes")
            assert texts(robot.store) == []
    assert len(llm.requests) == 1


async def test_the_command_line_makes_a_running_robot_forget(llm):
    async with desk_robot(llm) as robot:
        await say(robot, "Penguins cannot fly", f"My safe opens with {SECRET}")
        assert command("memory", "forget", "safe", "-y").stdout.startswith("Erased 1.\n")
        assert not is_on_disk()
        await robot.hear("What opens my safe?")
    assert SECRET not in as_text(llm.requests[-1])
    assert "Penguins" in as_text(llm.requests[-1])


async def test_replies_that_quoted_a_forgotten_day_go_with_it():
    async with desk_robot() as robot:
        robot.store.add([message(at(7, 4), f"The word is {SECRET}"), message(at(7, 3), "tulips")])
        assert SECRET in (await robot.hear("what did we talk about yesterday")).reply
        await say(robot, "forget yesterday", "yes")
        assert not is_on_disk()
        assert texts(robot.store) == ["tulips"]


def test_nothing_stays_in_a_large_index_or_among_the_vectors(store, embedding_model):
    for day in range(1, 29):
        store.add(message(at(6, day), f"note {day}x{n} " * 20) for n in range(20))
        store.add([message(at(6, day, 22), f"{SECRET} " * (1 + day**2))])
    store.forget("note")
    store.add([message(at(7, 1), "tulips"), message(at(7, 2), SECRET)])
    list(store.meanings.index())
    with store.file.read() as db:
        vector, *_ = db.execute("SELECT vector FROM vectors ORDER BY number DESC").fetchone()
    signs = vectors.signs_of(store.meanings.of_query(SECRET))
    assert [trace.lower() in on_disk() for trace in (vector, signs)] == [True, True]
    store.forget(SECRET)
    assert [trace.lower() in on_disk() for trace in (vector, signs)] == [False, False]
    assert not is_on_disk()
    assert texts(store) == ["tulips"]


def test_japanese_leaves_no_character_in_the_index():
    with closing(open_store(language="ja")) as store:
        store.add(
            [message(at(7, 1), "たこ焼きと鮟鱇を食べた"), message(at(7, 2), "焼き鳥を食べた")]
        )
        store.forget("たこ焼き")
        assert texts(store) == ["焼き鳥を食べた"]
        assert [c for c in "鮟鱇" if c.encode()[1:] in on_disk()] == []


def test_a_person_is_forgotten_in_every_spelling(store):
    store.add(
        [
            Item(ItemKind.PROFILE, NOW, "1990-05-12", "Alice"),
            message(at(7, 1), "I grow tulips", "Alice"),
            message(at(7, 2), "Alice called", "Ken"),
            message(at(7, 3), "I play chess", "Ken"),
        ]
    )
    store.forget("アリス")
    assert texts(store) == ["I play chess"]
    assert b"alice" not in on_disk()


def test_erasing_that_a_reader_held_up_is_reported_and_finished_at_the_next_start(store):
    store.add([message(NOW, SECRET)])
    with closing(sqlite3.connect(store_file(), isolation_level=None)) as viewer:
        viewer.execute("BEGIN")
        viewer.execute("SELECT * FROM items").fetchall()
        with pytest.raises(Unavailable) as raised:
            store.forget(SECRET)
        assert "another program is reading" in str(raised.value.__cause__)
        assert "couldn't finish erasing" in str(raised.value)
    with closing(open_store()):
        assert not is_on_disk()


async def test_with_the_record_off_only_facts_are_kept_and_forgetting_still_works(llm):
    async with desk_robot(llm, memory={"record": False}) as robot:
        await say(robot, "remember that I like tea", f"My safe opens with {SECRET}", "Go on")
        assert SECRET in as_text(llm.requests[-1])
        assert texts(robot.store) == ["I like tea"]
        await say(robot, "forget what I said about the safe", "Go on")
    assert SECRET not in as_text(llm.requests[-1])


def test_the_files_are_readable_by_their_owner_alone(store):
    store.add([message(NOW, SECRET)])
    store.forget(SECRET)
    folder = store_file().parent
    modes = {path.suffix: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes.keys() >= {".sqlite3", ".sqlite3-wal", ".sqlite3-shm"}
    assert set(modes.values()) == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
