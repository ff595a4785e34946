import re
from pathlib import Path

import pytest

from robot.skills.lists.edit import MOST_ITEMS, MOST_LISTS
from robot.skills.lists.store import Lists
from tests.skills.lists.helpers import listed, say
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

START = {"en": "add milk and eggs to the shopping list", "ja": "買い物リストに牛乳と卵を追加して"}
MANUAL = Path(__file__).parents[3] / "docs/lists.md"


@pytest.mark.parametrize(
    ("language", "said", "left"),
    [
        ("en", "put an egg and rice on my grocery list", "milk eggs rice"),
        (
            "en",
            "we've run out of quinoa|we need more coffee for the guests",
            "milk eggs quinoa coffee",
        ),
        ("en", "and butter|no, margarine", "milk eggs margarine"),
        ("en", "no, oat milk", "eggs oat milk"),
        ("en", "I meant rice|no", "milk eggs"),
        ("en", "I meant rice|yes", "milk rice"),
        ("en", "rice, not milk", "eggs rice"),
        ("en", "add two lemons|make that six", "milk eggs 6 lemons"),
        ("en", "and tea|take that off", "milk eggs"),
        ("en", "I've bought the milk|and the eggs", ""),
        ("en", "is rice on the list|add it", "milk eggs rice"),
        ("en", "add something to the list|jam and tea", "milk eggs jam tea"),
        ("en", "add something to the list|no thanks", "milk eggs"),
        ("en", "take something off the list|the milk", "eggs"),
        ("en", "swap milk for cream|undo", "milk eggs"),
        ("en", "clear the list|undo", "milk eggs"),
        ("en", "remove milk|add milk|undo|undo", "milk eggs"),
        ("en", "add soy sauce|remove sauce|no", "milk eggs soy sauce"),
        ("en", "add soy sauce|remove sauce|yes", "milk eggs"),
        ("ja", "醤油切れた|あと納豆も|違う、豆腐", "牛乳 卵 醤油 豆腐"),
        ("ja", "卵とパンも入れといて", "牛乳 卵 パン"),
        ("ja", "牛乳じゃなくて豆乳", "卵 豆乳"),
        ("ja", "レモン2個も追加|違う、3個", "牛乳 卵 レモン3個"),
        ("ja", "牛乳買った", "卵"),
        ("ja", "やっぱり卵はいらない", "牛乳"),
        ("ja", "あとすもも|じゃがいも切れた|ぜんざいも", "牛乳 卵 すもも じゃがいも ぜんざい"),
        ("ja", "リストに追加して|やっぱりいい", "牛乳 卵"),
        ("ja", "リストに追加して|お米", "牛乳 卵 お米"),
        ("ja", "買い物リストを全部消して|元に戻して", "牛乳 卵"),
    ],
)
async def test_the_shopping_list_ends_as_was_meant(language, said, left):
    async with typed_robot(language=language) as robot:
        await say(robot, START[language], *said.split("|"))
        assert " ".join(listed(robot).get("shopping", [])) == left


@pytest.mark.parametrize(
    ("language", "talk"),
    [
        (
            "en",
            "we're not out of milk|we're out of time|add two and two|add five minutes|no problem"
            "|add this song to my playlist|we need to talk|I haven't bought the milk|I bought a car"
            "|don't add rice to the list|and who won",
        ),
        (
            "ja",
            "醤油切れてない|電話切れた|時間がない|5分追加して|プレイリストを削除|車買った|牛乳買ってない"
            "|電気消して|どうも|いつも",
        ),
    ],
)
async def test_talk_that_only_sounds_like_a_list_is_left_alone(language, talk):
    async with typed_robot(language=language) as robot:
        for text in talk.split("|"):
            await say(robot, START[language])
            assert (text, (await robot.hear(text)).skill) != (text, "lists")


@pytest.mark.parametrize(("language", "column", "left"), [("en", 2, "socks"), ("ja", 3, "靴下")])
async def test_the_manuals_examples_work_in_order(language, column, left):
    rows = re.findall(r"^\|.*", MANUAL.read_text(), re.MULTILINE)[2:]
    async with typed_robot(language=language) as robot:
        turns = [await robot.hear(row.split("|")[column].strip()) for row in rows]
        assert all(turn.skill == "lists" and turn.calls for turn in turns)
        assert left in turns[-1].reply
        assert listed(robot) == {}


async def test_questions_are_answered(robot):
    await say(robot, START["en"], "add call the bank to my to-do list")
    for question, answer in {
        "what do we need from the shop": "The shopping list has milk and eggs.",
        "how many things are on the list": "There are 2 things on the shopping list.",
        "is an egg on the list": "Yes, the shopping list has eggs.",
        "is rice on the shopping list": "The shopping list doesn't have rice.",
        "what lists are there": "There are 2 lists: the shopping list and the to-do list.",
        "add milk to the shopping list": "The shopping list already has milk.",
        "clear the shopping list": "Cleared the shopping list. It had milk and eggs.",
    }.items():
        assert await say(robot, question) == answer


async def test_both_languages_share_the_lists(robot):
    await say(robot, START["en"])
    async with typed_robot(language="ja") as other:
        assert await say(other, "醤油切れた", "買い物リスト読んで") == (
            "買い物リストにはmilk、eggsと醤油があります。"
        )


async def test_a_new_list_is_asked_about_and_a_wrong_one_corrected(robot):
    await say(robot, "make a new list", "Camping", "a tent", "add pegs to the camping list")
    await say(robot, "no, the shopping list", "and rope")
    assert listed(robot) == {"Camping": ["a tent"], "shopping": ["pegs", "rope"]}


async def test_a_follow_up_needs_something_to_follow(robot):
    await say(robot, "and butter", START["en"], "what time is it", "take that off", "no, oat milk")
    assert listed(robot) == {"shopping": ["milk", "eggs"]}


async def test_a_list_is_not_cleared_on_a_guess(robot):
    await say(robot, START["en"], "put socks on the packing list")
    robot.clock.advance(3600)
    assert await say(robot, "clear the list") == "Which list?"
    await say(robot, "the packing one")
    assert listed(robot) == {"shopping": ["milk", "eggs"]}


async def test_a_change_past_a_limit_is_refused_whole(robot):
    assert "120 characters" in await say(robot, f"add tea and {'x' * 121} to the shopping list")
    assert listed(robot) == {}
    with robot.services[Lists].write() as sheet:
        for number in range(MOST_ITEMS):
            sheet.add("shopping", f"thing {number}")
        for number in range(MOST_LISTS - 1):
            sheet.add(f"other {number}", "thing")
    assert "up to 200 things" in await say(robot, "we're out of tea")
    assert "up to 30 lists" in await say(robot, "put socks on the packing list")
    assert (await say(robot, "read the shopping list")).endswith("thing 80 and 119 more.")


async def test_the_model_adds_at_once_and_clears_only_what_was_agreed():
    adding = ("change_list", {"name": "Groceries", "add": ["flour", "jam"]})
    with ScriptedLLM(in_turn([adding], [("change_list", {"clear": True})])) as llm:
        async with typed_robot(llm) as robot:
            assert "Added flour and jam to the shopping list." in await say(robot, "I fancy baking")
            asked = await say(robot, "I have gone off the idea")
            assert asked == "Shall I take flour and jam off the shopping list?"
            with robot.services[Lists].write() as sheet:
                sheet.add("shopping", "soap")
            await say(robot, "yes")
            assert listed(robot) == {"shopping": ["soap"]}
