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
