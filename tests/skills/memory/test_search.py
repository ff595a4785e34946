import json
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robot import models
from robot.skills.memory.storage.embedder import MODEL
from tests.skills.memory.helpers import NOW, at, desk_robot, message, open_store, recalled, say
from tests.support.cli import json_lines, robot

SAID = ["Our puppy chewed the sofa", "The tax return is due", "I painted the fence", "Rain all day"]


def best(store, query):
    return [item.text for item in store.search(query, 1)]


def add_apart(store, lines):
    store.add(message(at(6, day), text) for day, text in enumerate(lines, 1))


def write_export(lines):
    records = (
        {"time": str(at(6, day)), "role": "user", "text": t} for day, t in enumerate(lines, 1)
    )
    Path("talk.jsonl").write_text("\n".join(map(json.dumps, records)))
    return "talk.jsonl"


def test_import_indexes_meanings_before_it_exits(embedding_model):
    robot("memory", "import", write_export(SAID))
    result = robot("memory", "search", "--json", "--limit", 1, "-", stdin="dog\n\npaintings\n")
    dog, paintings = json_lines(result)
    assert (dog["query"], list(dog["hits"][0])) == ("dog", ["id", "time", "speaker", "text"])
    assert [[hit["text"] for hit in each["hits"]] for each in (dog, paintings)] == [
        [SAID[0]],
        [SAID[2]],
    ]


async def test_a_question_in_other_words_is_recalled_and_an_unrelated_one_is_not(
    llm, embedding_model
):
    async with desk_robot(llm) as desk:
        add_apart(desk.store, SAID)
        list(desk.store.meanings.index())
        await say(desk, "What did my dog ruin?", "How far away is the moon?")
    dog, moon = map(recalled, llm.requests)
    assert ([text for text in SAID if text in dog], moon) == ([SAID[0]], "")


def test_with_no_embedding_model_import_says_so_and_words_still_work(no_embedding_model):
    result = robot("memory", "import", write_export(SAID))
    assert (result.returncode, "by words alone" in result.stderr) == (0, True)
    with closing(open_store()) as store:
        assert (best(store, "paintings"), best(store, "dog")) == ([SAID[2]], [])


def test_a_damaged_embedding_model_is_named_and_words_still_work(no_embedding_model, store, caplog):
    (models.models_folder() / MODEL).mkdir(parents=True)
    add_apart(store, SAID)
    assert list(store.meanings.index()) == []
    assert best(store, "paintings") == [SAID[2]]
    assert f"{MODEL} is damaged" in caplog.text


def test_storing_never_waits_for_indexing_which_follows_in_the_background(store, embedding_model):
    add_apart(store, SAID)
    assert (store.meanings.count_waiting(), best(store, "dog")) == (4, [])
    store.start_indexing()
    while store.meanings.count_waiting():
        time.sleep(0.05)
    assert best(store, "dog") == [SAID[0]]
    store.add([message(NOW, "I painted the shed")])
    assert best(store, "painted shed") == ["I painted the shed"]


@pytest.mark.parametrize(
    "word", ["鯛", "冷麺", "もも", "たこ焼き", "うどん", "ｶﾚｰ", "東京タワー", "wifi"]
)
def test_japanese_words_of_any_length_are_found(word):
    lines = [
        "真鯛を釣った",
        "冷麺が好き",
        "ももをもらった",
        "たこ焼きを作った",
        "きつねうどんにした",
    ]
    lines += [
        "カレーの日",
        "東京タワーに登った",
        "ＷｉＦｉが遅い",
        "麺が冷めた",
        "焼き鳥の店",
        "京都と関東",
    ]
    with closing(open_store(language="ja")) as store:
        add_apart(store, lines)
        for query in (word, f"{word}の話をしたのはいつでしたっけ"):
            (found,) = best(store, query)
            assert {"ｶﾚｰ": "カレー", "wifi": "ＷｉＦｉ"}.get(word, word) in found


def test_a_name_a_date_or_the_question_before_decides_between_like_messages(store):
    store.add(
        [
            message(at(5, 1), "I went hiking in Nikko", "Mika"),
            message(at(5, 20), "I went hiking in Hakone", "Ken"),
            message(at(6, 20), "I went hiking in Nara", "Ken"),
            message(at(7, 1), "Which instrument do you play?", role="assistant"),
            message(at(7, 1), "The oboe, since school", "Mika"),
        ]
    )
    assert "Nikko" in best(store, "Where did Mika go hiking?")[0]
    assert "Hakone" in best(store, "Where did Ken go hiking in May?")[0]
    assert "oboe" in best(store, "What instrument does Mika play?")[0]


def test_a_query_of_common_words_is_taken_as_written(store):
    add_apart(store, ["I saw The Who", "Who is the best?"])
    assert [item.text for item in store.search("the who")] == ["I saw The Who"]


syntax = st.sampled_from(['"', "*", " OR ", "NEAR(", "other:", "^", "\0", "-", "'", "を", "today "])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(syntax | st.text(max_size=3), min_size=1, max_size=6).map("".join))
def test_no_query_is_syntax(store, query):
    if not store.search("tulips"):
        store.add([message(at(6, 1), "tulips", "Mika")])
    assert {item.text for item in store.search(query)} <= {"tulips"}
    assert not store.eraser.plan(f"absent {query}")
