import subprocess
import sys
from datetime import UTC, datetime

import pytest

from robot.core.services import Asker
from robot.kit.match import Match
from robot.language import Locale
from robot.skills.sums.intents import find_sum, work_out
from robot.skills.sums.tools import calculate
from tests.support.robot import typed_robot

# Each line is said in turn, and the reply holds what follows the bar.
ENGLISH = """
what's twelve times eight | 12 times 8 is 96.
and times two | is 192.
no, three | 96 times 3 is 288.
what's half of that | is 144.
five hundred minus twenty-five | is 475.
Sorry, I meant plus. | 500 plus 25 is 525.
Subtract 85 from 997. | is 912.
(2+3)*4 | That's 20.
6 ÷ 1/2 | is 12.
0.1+0.2 | is 0.3.
add 2 and 3 then multiply by 4 | 20.
what's a third of 100 | is about 33.33.
times 3 | is 100.
half of three quarters | 3/8, or 0.375.
what's 15 percent of 80 | is 12.
no, fifty | 50 percent of 80 is 40.
divide 4 into 20 | 20 divided by 4 is 5.
divide 36 into 12 | 36 divided by 12 is 3.
negative 3 squared | s 9.
what's minus two to the power of four | s 16.
5 squared minus 3 squared | s 16.
150 plus 50 | is 200.
what about 10% off | is 180.
what about 20 percent | is 160.
and 25 percent off? | is 150.
what if it's 50% off | is 100.
then take 10% off that | is 90.
30% off 279 | is 195.3.
what percent is 30 of 120 | 25 percent.
what's the tip on $60 | What percentage?
15 percent | is 9 dollars.
split the bill 4 ways | What's the amount?
um, about 86 | is 21.5.
what's twelve times | 12 times what?
eight | is 96.
how many grams in eight ounces | about 227 grams.
what about in pounds | 0.5 pounds.
how many tablespoons in a quarter cup | 4 US tablespoons.
a pint in ml | 1 US pint is about 473 millilitres.
I meant UK pints | 1 UK pint is about 568 millilitres.
180 cm in feet and inches | about 5 feet 10.9 inches.
minus 40 celsius in fahrenheit | minus 40 degrees Fahrenheit.
how many grams in a cup of almond flour | depends on what you're measuring
1 1/2 cups of flour in grams | about 188 grams. That's for flour, at 53 grams
5 miles in kilograms | They measure different things.
1/0 | I can't divide by zero.
9 to the power of 9 to the power of 9 | too big
"""
JAPANESE = """
12かける8は？ | 12かける8は96です。
それを2で割って | は48です。
違う、3 | 96わる3は32です。
3に5を足して2で割って | 4です。
十マイナス三は | は7です。
マイナス3の2乗は？ | 9です
1000円たす500円は？ | 1500円
2割引なら？ | 1200円
じゃあ4割引なら？ | 900円
30%オフだったらいくら？ | 1050円
半額なら？ | 750円
じゃあ1割は？ | 1350円
さらに1割引 | 1215円
3980円の2割引きはいくら？ | 3184円
3割引きだと？ | 2786円
170センチは何フィート | 約5.58フィート
お米3合って何グラム | 約450グラム
1万2000円の3割 | 3600円
3分の1たす2分の1 | 6分の5
4人で割り勘 | いくつですか？
12000円 | 3000円
大さじ3は何cc？ | 45ミリリットル
1カップは何cc | 200ミリリットル
大さじだと？ | 大さじ約13.3
お米2合は何グラム？ | 約300グラム
華氏350度は摂氏何度？ | 摂氏約177度
時速60マイルは何キロ | 時速約96.6キロ
10割る0 | 0では割れません。
"""


def heard(text, language="en"):
    services = {Asker: Asker(datetime.now(UTC))}
    return Match((), services, Locale(language), "Jarvis", "sums", heard=text)


@pytest.mark.parametrize(
    ("language", "script"), [("en", ENGLISH), ("ja", JAPANESE)], ids=["en", "ja"]
)
async def test_sums_are_answered_offline(language, script):
    async with typed_robot(language=language) as robot:
        for line in script.strip().splitlines():
            said, expected = line.split(" | ")
            assert expected in (await robot.hear(said)).reply, said


@pytest.mark.parametrize(
    "said",
    ["times two", "5-10 minutes", "2024-05-06", "half past six", "10 pounds in dollars", "twenty"],
)
def test_what_only_looks_like_a_sum_is_left_alone(said):
    assert work_out(heard(said)) is None


@pytest.mark.parametrize(
    ("language", "said", "reply"),
    [
        ("en", "my recipe wants 350 fahrenheit what's that in celsius", "about 177 degrees"),
        ("en", "homework time, the teacher asked for 7 times 6 apparently", "is 42."),
        ("en", "if I win 200 how do I split it 8 ways", "is 25."),
        ("ja", "宿題なんだけど、7かける6ってわかる？", "は42です"),
    ],
)
def test_a_sum_is_found_among_other_words(language, said, reply):
    (call,) = find_sum(heard(said, language)).calls
    assert reply in calculate(Locale(language), **call.arguments).say


@pytest.mark.parametrize(
    "said",
    [
        "I have 3 kids, what's 7 times 6",
        "bake for 20 minutes at 350 fahrenheit, and in celsius?",
        "the sine of 30 plus 2",
        "what's 3 pm plus 5 hours",
    ],
)
def test_no_sum_is_found_if_something_would_be_left_unread(said):
    assert find_sum(heard(said)) is None


def test_a_very_long_sum_is_refused():
    assert "too long" in work_out(heard("1+" * 300 + "1")).reply


@pytest.mark.parametrize(
    ("arguments", "reply"),
    [
        (("1,200 * 2**2",), "4800"),
        (("350 °F", "C"), "about 177 degrees Celsius"),
        (("1/2 cup", "grams", "Brown sugar"), "about 106 grams"),
        (("60 km/h", "mph"), "about 37.3 miles per hour"),
    ],
)
def test_a_model_may_write_numbers_and_units_in_its_own_way(arguments, reply):
    assert reply in calculate(Locale("en"), *arguments).data["answer"]


def test_the_units_library_is_not_loaded_for_arithmetic():
    program = """
import sys
from robot.language import Locale
from robot.skills.sums.skill import SKILL
SKILL.tools[0](Locale("en"), "2 * 3 gram")
sys.exit("pint" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
