import pytest

from tests.support.robot import typed_robot


@pytest.mark.parametrize(
    "said",
    [
        "I bought bread?",
        "we're out of rice?",
        "パン買った？",
        "パン買ったかな",
        "味噌切れた？",
        "包丁で指が切れた",
    ],
)
async def test_a_question_or_a_mishap_changes_no_list(said):
    async with typed_robot() as robot:
        await robot.hear("add bread and パン to the shopping list")
        before = (await robot.hear("what's on the shopping list")).reply
        await robot.hear(said)
        assert (await robot.hear("what's on the shopping list")).reply == before
        assert "パン" in before


@pytest.mark.parametrize(
    ("said", "item"),
    [
        ("add, um, what's it called, cumin to the shopping list", "cumin"),
        ("えーと、あれ、ラップを買い物リストに追加して", "ラップ"),
    ],
)
async def test_searching_for_a_word_adds_no_item(said, item):
    async with typed_robot() as robot:
        assert (await robot.hear(said)).calls[0].result["added"] == [item]
