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
