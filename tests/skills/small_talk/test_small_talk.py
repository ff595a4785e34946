import random
import re
from dataclasses import replace

import pytest

from robot.core.tool import tool
from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.understanding.matcher import Matcher
from tests.support.open_meteo import OpenMeteoServer
from tests.support.talk import replies_to, talking

REPLIES = {
    "en": {
        "we're home": "Welcome home!",
        "I'm off to work": "See you later. Take care!",
        "how do you spell because": "That's B, E, C, A, U, S, E.",
        "spell a word | yacht": "That's Y, A, C, H, T.",
        "what noise does a cow make": "Moo!",
        "roll a thousand dice": "I can roll 1 to 10 dice, with 2 to 1000 sides.",
        "how do you spell it": None,
        "spell out your plan for the week": None,
    },
    "ja": {
        "ただいま": "おかえりなさい！",
        "いってきます": "いってらっしゃい。お気をつけて！",
        "いただきます": "どうぞ、召し上がれ。",
        "catのスペルは？": "C, A, Tです。",
    },
}


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


@pytest.mark.parametrize("language", REPLIES)
async def test_each_gets_its_reply(language):
    assert await replies_to(REPLIES[language], language) == REPLIES[language]


async def test_a_coin_has_two_sides_and_a_die_six():
    async with talking() as robot:
        flips = {(await robot.talk("flip a coin")).reply for _ in range(10)}
        turn = await robot.talk("roll ten dice")
        again = await robot.hear("again")
    assert flips == {"Heads.", "Tails."}
    *rolls, total = map(int, re.findall(r"\d+", turn.reply))
    assert (len(rolls), sum(rolls)) == (10, total)
    assert set(rolls) <= {1, 2, 3, 4, 5, 6}
    assert again.reply.startswith("I rolled") and again.reply != turn.reply


@pytest.mark.parametrize(
    ("language", "first", "more"),
    [("en", "tell me a joke", "another one"), ("ja", "なんかおもしろいこといって", "もう一つ")],
)
async def test_no_joke_comes_twice_until_all_are_told(language, first, more):
    jokes = Locale(language).of("small_talk")["jokes"]
    async with talking(language) as robot:
        told = [(await robot.hear(text)).reply for text in [first, *[more] * (len(jokes) - 1)]]
    assert sorted(told) == sorted(jokes)


def test_an_owners_die_leaves_the_request_to_the_model(tmp_path):
    def roll_die(sides: int = 6) -> int:
        """Roll a die."""

    own = replace(tool(roll_die), source=str(tmp_path / "dice.py"))
    skills = [installed()["small_talk"]]
    request = "roll a twenty-sided die"
    assert Matcher(Locale("en"), "Jarvis", skills, []).match(request, {}).calls
    assert Matcher(Locale("en"), "Jarvis", skills, [own]).match(request, {}) is None


@pytest.mark.parametrize("camera", [True, False])
async def test_it_offers_only_what_works_here(camera):
    async with talking(camera={"enabled": camera}) as robot:
        reply = (await robot.talk("what can you do")).reply
    assert '"Look left"' in reply
    assert ('"Follow me"' in reply) == camera


@pytest.mark.parametrize("language", REPLIES)
async def test_every_example_is_understood_by_its_own_skill(language):
    examples = {
        e: name for name in installed() for e in Locale(language).of(name).get("examples", [])
    }
    with OpenMeteoServer() as server:
        settings = {"weather": server.settings("Tokyo"), "camera": {"enabled": True}}
        settings["home"] = {"url": server.url}  # with no token, nothing is sent there
        async with talking(language, **settings) as robot:
            assert {example: (await robot.talk(example)).skill for example in examples} == examples
