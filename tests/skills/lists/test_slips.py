import pytest

from tests.skills.lists.helpers import listed, say
from tests.support.robot import typed_robot


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("add apples, no, pears to the shopping list", "pears"),
        ("add apples no pears to the shopping list", "pears"),
        ("add milk and apples, sorry, I mean pears", "milk|pears"),
        ("put apples no wait pears and rice on the list", "pears|rice"),
        ("add apples, no, plums, actually pears to the list", "pears"),
        ("add apples to the shopping list, no, pears", "pears"),
        ("add two, no, three lemons to the list", "three lemons"),
        ("add two lemons, no, three to the list", "three lemons"),
        ("we're out of milk, I mean butter", "butter"),
        ("add call Mum, no, Dad to my to-do list", "call Dad"),
        ("add say no to Bob to my to-do list", "say no to Bob"),
        ("add milk, no sugar jam and noodles to the list", "milk|no sugar jam|noodles"),
        ("add tea, oh and coffee to the list", "tea|coffee"),
        ("add ham, actually, and cheese to the list", "ham|cheese"),
        ("add limes, sorry card and stamps to the list", "limes|sorry card|stamps"),
        ("買い物リストに卵、やっぱり牛乳も追加して", "卵|牛乳"),
        ("買い物リストにパン、いやし系の入浴剤を追加して", "パン|いやし系の入浴剤"),
        ("add tea and rice to the list|take tea, no, rice off the list", "tea"),
        ("add glasses to the list|take glass off the list", "glasses"),
        ("add glasses to the list|add glass to the list", "glasses|glass"),
        ("買い物リストにりんご、いや、梨を追加して", "梨"),
        ("牛乳とりんご、あ、違う、梨を買い物リストに入れて", "牛乳|梨"),
        ("買い物リストにりんごじゃなくて梨を追加して", "梨"),
        ("買い物リストに卵2個、いや3個を追加して", "卵3個"),
        ("買い物リストにりんごを追加して、いや、梨", "梨"),
        ("買い物リストに牛乳と卵を追加して|牛乳じゃなくて豆乳を追加して", "卵|豆乳"),
        ("買い物リストに牛乳と卵を追加して|違う、牛乳じゃなくて豆乳", "卵|豆乳"),
        ("買い物リストに海苔を追加して|プリンも追加して|今の取り消し", "海苔"),
    ],
)
async def test_the_list_ends_up_with_what_was_meant(said, left):
    async with typed_robot(language="en" if said.isascii() else "ja") as robot:
        await say(robot, *said.split("|"))
        assert list(listed(robot).values()) == [left.split("|")]


async def test_the_name_of_the_list_can_be_corrected_too():
    async with typed_robot() as robot:
        await say(robot, "add stamps to the shopping list, no, the to-do list")
        assert listed(robot) == {"to-do": ["stamps"]}


async def test_talk_after_a_no_is_not_an_item():
    async with typed_robot() as robot:
        await say(robot, "add rice to the shopping list, no thanks")
        assert "thanks" not in listed(robot).get("shopping", [])
