"""Facts, with no model unless a test says so."""

import pytest

from robot.skills.memory.facts.claims import MAX_FACT_CHARS
from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.user import UserMemory
from tests.skills.memory.helpers import NOW, at, desk_robot, message, recalled, say
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn


def facts(robot):
    return [
        (fact.speaker, fact.text) for fact in robot.store.all(ItemKind.FACT) if not fact.outdated
    ]


@pytest.mark.parametrize(
    ("language", "told", "asked", "answer"),
    [
        ("en", "Remember that my keys are in the drawer.", "Where are my keys?", "drawer"),
        ("en", "remember I put the passport in the safe", "where did I put my passport", "safe"),
        ("en", "please remember my favourite colour is teal", "what's my favourite colour", "teal"),
        ("en", "note that the wifi password is Ab-12!x", "what is the wifi password", "Ab-12!x"),
        ("en", "remember that my dog is Max", "what's my dog's name", "Max"),
        ("en", "remember that my dog's name is Max", "what is my dog called", "Max"),
        ("en", "remember that I parked on level 3", "where did I park", "level 3"),
        ("en", "remember that the bins go out on Friday", "when do the bins go out", "Friday"),
        ("en", "remember my birthday is 4 May", "when is my birthday", "4 May"),
        ("en", "remember that Bob's birthday is May 3", "when is Bob's birthday", "May 3"),
        ("en", "remember that I am allergic to nuts", "what do you remember", "nuts"),
        ("en", "remember that Ken hates olives", "what do you know about Ken", "olives"),
        ("ja", "鍵は玄関の棚にあると覚えて", "鍵 は どこ に あり ます か", "玄関の棚"),
        ("ja", "私の好きな色は青です。覚えておいて", "私の好きな色は何ですか", "青"),
        ("ja", "覚えておいて、WiFiのパスワードはabc123", "WiFiのパスワードを教えて", "abc123"),
        ("ja", "犬の名前はポチって覚えておいてね", "犬の名前は何だっけ", "ポチ"),
        ("ja", "はさみは机の上だと覚えて", "はさみはどこ？", "机の上"),
    ],
)
async def test_a_fact_is_told_back_after_a_restart(language, told, asked, answer):
    async with desk_robot(language=language) as robot:
        assert [call.name for call in (await robot.hear(told)).calls] == ["remember"]
    async with desk_robot(language=language) as robot:
        turn = await robot.hear(asked)
    assert turn.route == "command"
    assert answer in turn.reply


@pytest.mark.parametrize(
    ("language", "told", "requests"),
    [
        (
            "en",
            ["remember that my dog's name is Max", "remember that my car keys are on the hook"],
            "where is Paris|where is my car|what is my name|what is the meaning of life"
            "|when is Dave's birthday|what did we talk about yesterday|remember when we met"
            "|do you remember the war|I'm tired|I'm Japanese|call me a taxi|forget the music"
            "|actually the moon is a planet|what do you know about dolphins",
        ),
        (
            "ja",
            ["犬の名前はポチって覚えて"],
            "東京タワーはどこ|私の名前は何ですか|デイブの誕生日を教えて|昨日は何を話しましたか"
            "|私は学生です|テストです|私のこと覚えてる？|やっぱり猫はかわいい",
        ),
    ],
    ids=["en", "ja"],
)
async def test_what_nothing_stored_answers_goes_to_the_model(llm, language, told, requests):
    async with desk_robot(llm, language=language) as robot:
        await say(robot, *told)
        turns = [await robot.hear(request) for request in requests.split("|")]
    assert [turn.heard for turn in turns if turn.calls or turn.route != "model"] == []


@pytest.mark.parametrize(
    ("language", "opening", "fact"),
    [("en", "remember this", "Ken likes jazz"), ("ja", "覚えてほしいことがある", "鍵は棚にある")],
)
async def test_it_asks_what_to_remember_and_takes_the_answer(language, opening, fact):
    async with desk_robot(language=language) as robot:
        await say(robot, opening, fact)
        assert facts(robot) == [("", fact)]


async def test_a_newer_fact_replaces_only_that_persons_older_one():
    async with desk_robot() as robot:
        await say(robot, "I'm Mika", "remember that my favourite colour is blue")
        await say(robot, "my name is ken", "remember that my favourite colour is red")
        turn = await say(robot, "it's mika", "actually my favourite colour is green")
        assert 'instead of "my favourite colour is blue"' in turn.reply
        assert facts(robot) == [
            ("Ken", "my favourite colour is red"),
            ("Mika", "my favourite colour is green"),
        ]
        turn = await say(robot, "I'm Ken", "what is my favourite colour")
        assert turn.reply == 'You told me, "my favourite colour is red".'
        assert (await robot.hear("who am I")).reply == "You're Ken."


@pytest.mark.parametrize(
    ("language", "first", "second", "kept"),
    [
        ("en", "my keys are in the drawer", "I left my keys on the hook", 1),
        ("en", "I live in Osaka", "I live in Kyoto", 1),
        ("en", "my keys are in the drawer", "my car keys are on the hook", 2),
        ("en", "my dog is Max", "my dog is ill", 2),
        ("en", "I like tea", "I like jazz", 2),
        ("ja", "鍵は棚にある", "鍵は机の上です", 1),
        ("ja", "私は大阪に住んでいる", "私は京都に住んでいます", 1),
        ("ja", "私は紅茶が好き", "私はジャズが好き", 2),
        ("ja", "娘は五歳です", "娘は花子です", 2),
    ],
)
async def test_a_fact_replaces_one_that_settles_the_same_thing(language, first, second, kept):
    telling = {"en": "remember that {}", "ja": "{}と覚えて"}[language]
    async with desk_robot(language=language) as robot:
        await say(robot, telling.format(first), telling.format(second))
        assert [text for _, text in facts(robot)] == [first, second][-kept:]


async def test_the_model_corrects_a_fact_and_is_never_reminded_of_the_old_one():
    correction = [("remember", {"fact": "I drink coffee now", "replaces": "tea"})]
    clock = VirtualClock(NOW)
    with ScriptedLLM(in_turn(correction, "Noted.")) as llm:
        async with desk_robot(llm, clock) as robot:
            await say(robot, "remember that I drink tea", "I have switched")
            clock.advance(86_400)
            await robot.hear("Do I drink anything?")
    assert "coffee" in recalled(llm.requests[-1])
    assert "tea" not in recalled(llm.requests[-1])


async def test_an_over_long_fact_is_refused():
    with ScriptedLLM(in_turn([("remember", {"fact": "x" * (MAX_FACT_CHARS + 1)})], "No.")) as llm:
        async with desk_robot(llm) as robot:
            turn = await robot.hear("Here is a long one")
            assert facts(robot) == []
    assert f"under {MAX_FACT_CHARS} characters" in turn.calls[0].result["error"]


@pytest.mark.parametrize(
    ("language", "asked", "topics"),
    [
        ("en", "What did we talk about yesterday?", ["tulips", "Kyoto"]),
        ("en", "what did we talk about last night", ["Kyoto"]),
        ("en", "what did we discuss this morning", ["dentist"]),
        ("en", "what did I say about tulips", ["tulips"]),
        ("ja", "昨日は何を話しましたか", ["tulips", "Kyoto"]),
        ("ja", "今朝何の話したっけ", ["dentist"]),
    ],
)
async def test_a_days_talk_is_summed_up(language, asked, topics):
    said = {at(7, 4, 9): "tulips", at(7, 4, 21): "Kyoto", at(7, 5, 8): "dentist"}
    async with desk_robot(language=language) as robot:
        robot.store.add(message(time, f"Some news: {topic}") for time, topic in said.items())
        reply = (await robot.hear(asked)).reply
    assert [topic for topic in said.values() if topic in reply] == topics


def test_a_users_tool_remembers_and_searches(store):
    memory = UserMemory(store, VirtualClock(NOW))
    memory.remember("The boiler was serviced in March.")
    assert memory.search("boiler service") == ["The boiler was serviced in March"]
