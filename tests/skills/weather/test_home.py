import pytest

from robot.core.settings import Settings
from robot.mind.utterance import Source, Utterance
from tests.support.llm import ScriptedLLM, in_turn

LEEDS = "I'll give you the weather for Leeds, England, United Kingdom."


async def say(robot, *lines):
    return [(await robot.hear(line)).reply for line in lines][-1]


async def latitude_of_home(robot, server):
    await robot.hear("what's the weather")
    return float(server.requests[-1].fields["latitude"])


async def test_it_asks_where_it_is_and_then_answers_and_keeps_the_place(household, server):
    async with household(place="") as robot:
        assert (await say(robot, "will it rain tomorrow")).startswith("Tell me where we are first.")
        assert server.requests == []
        assert (await say(robot, "we're in Leeds")).startswith(
            f"{LEEDS} Yes, expect rain tomorrow."
        )
    async with household(place="") as robot:
        assert await latitude_of_home(robot, server) == 53.8


async def test_the_same_in_japanese_and_then_a_move(household, server):
    async with household("ja", place="") as robot:
        reply = await say(robot, "明日の天気は", "札幌です")
        assert reply.startswith("これからは札幌市, 北海道, 日本の天気をお伝えします。明日は雨")
        await say(robot, "大阪に引っ越しました")
        assert server.requests[-1].path == "/v1/search"
        await robot.hear("天気は")
        assert server.requests[-1].fields["latitude"] == "34.69"


async def test_a_place_that_was_not_found_can_be_said_again(household):
    async with household(place="") as robot:
        assert "couldn't find a place called Leads" in await say(robot, "weather", "Leads")
        assert (await say(robot, "Leeds")).startswith(LEEDS)


async def test_the_models_question_is_answered_in_the_same_way(household):
    with ScriptedLLM(in_turn([("get_weather", {})], "Where are we?")) as llm:
        async with household(place="", llm=llm) as robot:
            assert (await say(robot, "shall we have a barbecue", "Leeds")).startswith(LEEDS)


async def test_a_named_place_needs_no_home_and_does_not_become_one(household):
    async with household(place="") as robot:
        assert (await say(robot, "what's the weather in Leeds")).startswith("In Leeds")
        assert "where we are" in await say(robot, "what's the weather")


async def test_a_move_can_be_undone_and_an_unknown_place_changes_nothing(household, server):
    async with household(place="") as robot:
        assert await say(robot, "we live in Leeds", "we've moved to Tokyo", "undo") == LEEDS
        await say(robot, "we've moved to Atlantis")
        assert await latitude_of_home(robot, server) == 53.8
        assert "where we are" in await say(robot, "forget where we live", "weather")


async def test_a_television_cannot_move_the_house(household, server):
    async with household(place="") as robot:
        await say(robot, "we live in Leeds")
        overheard = Utterance("we live in Tokyo", "en", source=Source.OVERHEARD)
        assert "Shall I change that?" in (await robot.mind.answer(robot.dialogue, overheard)).reply
        assert await latitude_of_home(robot, server) == 53.8


async def test_a_guest_cannot_move_the_house(household, server):
    async with household(place="") as robot:
        robot.dialogue = robot.mind.dialogue(robot.services_for_guests([]), recorded=False)
        assert "Name a town" in await say(robot, "we live in Leeds", "what's the weather")
    assert server.requests == []


async def test_a_place_in_the_settings_wins(household, server):
    async with household(place="") as robot:
        await say(robot, "we live in Leeds")
    async with household() as robot:
        assert "My settings put us in Tokyo" in await say(robot, "we've moved to Portland")
        assert await latitude_of_home(robot, server) == 35.69


@pytest.mark.parametrize("content", ["{", "[]", '{"home": {"latitude": "north"}}'])
async def test_with_a_damaged_file_it_asks_again(household, content):
    async with household(place="") as robot:
        await say(robot, "we live in Leeds")
        (Settings().data_folder / "weather.json").write_text(content)
        assert (await say(robot, "weather", "Leeds")).startswith(LEEDS)
