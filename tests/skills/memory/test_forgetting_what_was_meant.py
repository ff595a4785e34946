"""Forgetting takes what was meant, and says what that was."""

from datetime import date, timedelta

import pytest

from robot.skills.memory.storage.items import Item, ItemKind
from tests.skills.memory.helpers import NOW, at, desk_robot, message, say, texts
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn


def fact(text, speaker="", time=NOW - timedelta(days=20)):
    return Item(ItemKind.FACT, time, text, speaker)


def facts(robot):
    return [item.text for item in robot.store.all(ItemKind.FACT)]


@pytest.mark.parametrize(
    ("language", "told", "asked"),
    [
        ("en", "the milk is in the garage", "forget the milk"),
        ("en", "I like tea", "forget that I like tea"),
        ("en", "my exam is on Monday", "forget that my exam is on Monday"),
        ("en", "Will is allergic to nuts", "forget about Will"),
        ("ja", "暗証番号は1234", "暗証番号のことは忘れていいよ"),
        ("ja", "おばあちゃんの薬は棚にある", "おばあちゃんの薬のことは忘れて"),
    ],
)
async def test_one_fact_named_exactly_goes_at_once_and_is_quoted(language, told, asked):
    async with desk_robot(language=language) as robot:
        robot.store.add([fact(told), fact("I will paint the shed")])
        assert told in (await robot.hear(asked)).reply
        assert facts(robot) == ["I will paint the shed"]
        assert told not in (await robot.hear("say that again")).reply


@pytest.mark.parametrize(
    ("language", "told", "asked"),
    [
        ("en", "the car keys are on the hook", "forget about the car"),
        ("en", "the keys are on the hook", "forget about the key"),
        ("en", "I parked on level three", "forget about parking"),
        ("en", "the batteries are flat", "forget about the battery"),
        ("en", "the dentist is on Monday", "forget about Monday"),
        ("en", "the vet comes on July 3rd", "forget about July 3rd"),
        ("en", "Will Smith is my dentist", "forget about Will"),
        ("en", "I am vegan", "forget that I am not vegan"),
        ("en", "Will's birthday party is at six", "forget about Will's party"),
        ("ja", "車の鍵は玄関にある", "車のことは忘れて"),
        ("ja", "歯医者は月曜日", "月曜日のことは忘れて"),
        ("ja", "去年京都に行きました", "京都に行ったことは忘れて"),
    ],
)
async def test_a_looser_match_is_quoted_and_waits_for_a_yes(language, told, asked):
    bystander = fact("the party is at Ken's", time=at(7, 3))  # stored on Monday
    async with desk_robot(language=language) as robot:
        robot.store.add([fact(told), bystander])
        assert told in (await robot.hear(asked)).reply
        assert told in facts(robot)
        assert told in (await robot.hear({"en": "yes", "ja": "はい"}[language])).reply
        assert facts(robot) == [bystander.text]


@pytest.mark.parametrize(
    ("language", "told", "asked"),
    [
        ("en", "the organ lesson is at four", "forget about the organization"),
        ("en", "the universe is big", "forget about the university"),
        ("en", "the plumber will come at four", "forget about Will"),
        ("ja", "燃えるゴミは月曜", "燃えないゴミのことは忘れて"),
        ("ja", "パンダは上野にいる", "パンのことは忘れて"),
    ],
)
async def test_a_word_that_only_looks_alike_is_not_taken(language, told, asked):
    async with desk_robot(language=language) as robot:
        robot.store.add([fact(told)])
        await say(robot, asked, {"en": "yes", "ja": "はい"}[language])
        assert facts(robot) == [told]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["I'm Sarah", "forget about my glasses", "yes"]),
        ("en", ["I'm Tom", "forget about Sarah's glasses", "yes"]),
        ("ja", ["私の名前はSarahです", "私のメガネのことは忘れて", "はい"]),
    ],
)
async def test_one_persons_things_are_not_anothers(language, lines):
    hers, his = {
        "en": ("my glasses are on the piano", "my glasses are in the car"),
        "ja": ("私のメガネはピアノの上", "私のメガネは車の中"),
    }[language]
    async with desk_robot(language=language) as robot:
        robot.store.add([fact(hers, "Sarah"), fact(his, "Tom"), message(at(7, 1), his, "Tom")])
        await say(robot, *lines)
        assert facts(robot) == [his]
        assert texts(robot.store).count(his) == 2


async def test_with_no_speaker_known_it_says_whose_fact_would_go():
    async with desk_robot() as robot:
        robot.store.add([fact("my glasses are in the car", "Tom")])
        assert "Tom's “my glasses" in (await robot.hear("forget about my glasses")).reply
        assert len(facts(robot)) == 1


async def test_a_person_called_will_is_forgotten_and_the_verb_is_not():
    async with desk_robot() as robot:
        said = [message(at(7, 1), "I grow tulips", "Will"), message(at(7, 2), "Will it rain")]
        robot.store.add([*said, Item(ItemKind.PROFILE, NOW, "1990-05-12", "Will")])
        assert "Will's birthday" in (await robot.hear("forget about Will")).reply
        await robot.hear("yes")
        assert texts(robot.store) == ["Will it rain"]


async def test_a_day_is_named_with_what_was_stored_on_it():
    async with desk_robot() as robot:
        robot.store.add([fact("Grandma is on warfarin", time=at(7, 3))])
        question = (await robot.hear("forget about Monday")).reply
        assert "“Grandma is on warfarin” from July 3, 2023" in question
        assert len(facts(robot)) == 1


@pytest.mark.parametrize("asked", ["forget about the car", "forget everything"])
async def test_the_yes_erases_nothing_that_arrived_after_the_question(asked):
    async with desk_robot() as robot:
        robot.store.add([fact("the car keys are on the hook")])
        await robot.hear(asked)
        robot.store.add([fact("the car is blue")])
        assert "blue" not in (await robot.hear("yes")).reply
        assert facts(robot) == ["the car is blue"]


async def test_outdated_facts_are_named_and_erased_too():
    async with desk_robot() as robot:
        old = fact("the gate code is 1234")
        robot.store.add([old])
        robot.store.add([fact("the gate code is 5678")], outdating=[old])
        assert "1234" in (await robot.hear("forget the gate code")).reply
        await robot.hear("yes")
        assert facts(robot) == []


@pytest.mark.parametrize("arguments", [{"topic": "the milk"}, {"last_turn": True}])
async def test_a_models_forget_always_waits_for_the_yes(arguments):
    with ScriptedLLM(in_turn([("forget", arguments)] * 2)) as llm:
        async with desk_robot(llm) as robot:
            await robot.hear("remember that the milk is in the garage")
            assert "Shall I" in (await robot.hear("Why is the sky blue")).reply
            assert len(facts(robot)) == 1
            assert "garage" in (await robot.hear("yes")).reply
            assert facts(robot) == []
    assert "ticket" not in str(llm.requests[0]["tools"])


async def test_erasing_outlasts_the_time_limit_of_tools():
    async with desk_robot(tools={"timeout_s": 0.001}) as robot:
        robot.store.add(message(at(7, 1), f"note {n}") for n in range(500))
        assert "erased 500 conversations" in (await say(robot, "forget everything", "yes")).reply
        assert texts(robot.store) == []


async def test_forget_that_reaches_back_only_minutes():
    clock = VirtualClock(NOW)
    async with desk_robot(clock=clock) as robot:
        await robot.hear("remember that I like tea")
        clock.advance(20 * 60)
        assert "last few minutes" in (await robot.hear("forget that")).reply
        assert facts(robot) == ["I like tea"]


async def test_forget_that_in_another_dialogue_leaves_the_desks_turns():
    clock = VirtualClock(NOW)
    async with desk_robot(clock=clock) as robot:
        thread = robot.mind.dialogue(robot.services_for_guests(["memory"]))
        await robot.mind.answer(thread, thread.typed("remember that the printer is upstairs"))
        clock.advance(5)
        await robot.hear("remember that I like tea")
        before = texts(robot.store)
        assert "printer" in (await robot.mind.answer(thread, thread.typed("forget that"))).reply
        await robot.mind.answer(thread, thread.typed("forget that"))
        assert texts(robot.store) == [text for text in before if "printer" not in text]


@pytest.mark.parametrize(
    ("language", "told", "lines"),
    [
        ("en", "the spare key is in the box", ["where is the spare key", "forget that", "yes"]),
        ("ja", "合鍵は箱の中にある", ["合鍵はどこ？", "今のは忘れて", "はい"]),
    ],
)
async def test_forget_that_after_a_look_up_offers_the_fact(language, told, lines):
    async with desk_robot(language=language) as robot:
        robot.store.add([fact(told)])
        assert told in (await say(robot, *lines[:2])).reply
        assert facts(robot) == [told]
        await robot.hear(lines[2])
        assert texts(robot.store) == []


async def test_forget_that_takes_only_the_last_exchange():
    async with desk_robot() as robot:
        turn = await say(robot, "remember that I like tea", "what time is it", "forget that")
        assert "“what time is it”" in turn.reply
        assert facts(robot) == ["I like tea"]


async def test_forgetting_a_correction_brings_back_what_it_corrected():
    async with desk_robot() as robot:
        told = "remember that the gate code is 1234", "remember that the gate code is 5678"
        turn = await say(robot, *told, "forget that", "what's the gate code")
        assert "1234" in turn.reply
        assert facts(robot) == ["the gate code is 1234"]


async def test_forget_that_after_setting_a_timer_cancels_it():
    async with desk_robot() as robot:
        await say(robot, "set a timer for ten minutes", "forget that")
        assert robot.schedule.entries() == []


@pytest.mark.parametrize(
    ("language", "said", "year"),
    [
        ("en", "july third twenty twenty one", 2021),
        ("en", "the third of July, twenty twenty-two", 2022),
        ("en", "july third twenty twenty", 2020),
        ("en", "july third of two thousand and nineteen", 2019),
        ("en", "july 3rd twenty oh nine", 2009),
        ("en", "july third nineteen ninety-nine", 1999),
        ("en", "july third last year", 2022),
        ("ja", "二千二十一年七月三日", 2021),
        ("ja", "二千 二十 年 の 七 月 三 日", 2020),
        ("ja", "二〇二二年七月三日", 2022),
        ("ja", "令和元年7月3日", 2019),
        ("ja", "令和3年7月3日", 2021),
    ],
)
async def test_a_year_in_words_is_that_year(language, said, year):
    lines = {
        "en": [f"forget what we talked about on {said}", "yes"],
        "ja": [f"{said}のことは忘れて", "はい"],
    }
    async with desk_robot(language=language) as robot:
        assert robot.store.period(said, NOW).start.date() == date(year, 7, 3)
        robot.store.add([message(at(7, 3).replace(year=year), "then"), message(at(7, 3), "now")])
        await say(robot, *lines[language])
        assert texts(robot.store) == ["now"]
