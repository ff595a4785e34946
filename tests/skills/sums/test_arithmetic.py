import operator
import random
from fractions import Fraction

import pytest

from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.sums.arithmetic import Number, Refusal, evaluate
from robot.skills.sums.tools import calculate

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3, "": 4}


def random_sum(rng, depth):
    """Its text with only the brackets that it needs, its value, and its outermost sign."""
    if depth == 0:
        digits = rng.choice([str(rng.randint(1, 99)), f"{rng.uniform(1, 99):.2f}"])
        return digits, Fraction(digits), ""
    sign = rng.choice("+-*/^")
    left, value, outer = random_sum(rng, rng.randrange(depth))
    if sign == "^":
        power = rng.randint(-2, 3)
        return f"({left})^{power}" if outer else f"{left}^{power}", value**power, sign
    right, other, inner = random_sum(rng, rng.randrange(depth))
    left = f"({left})" if BINDING[outer] < BINDING[sign] else left
    right = f"({right})" if BINDING[inner] <= BINDING[sign] else right
    return f"{left} {sign} {right}", SIGNS[sign](value, other), sign


def test_any_sum_agrees_with_fractions():
    rng = random.Random(1)
    for _ in range(500):
        text, value, _ = random_sum(rng, 5)
        assert evaluate(text) == Number(value), text


def test_any_jumble_gets_an_answer_or_a_refusal():
    rng = random.Random(2)
    pieces = [*"+-*/^()%!.0129", "99", "0.5", " sqrt ", " mod ", " of ", " cup ", " celsius ", "é"]
    said = set()
    for _ in range(1500):
        expression = "".join(rng.choices(pieces, k=rng.randint(0, 7)))
        to = rng.choice(["", "", "gram", "percent", "foot inch", "celsius kelvin", "yen"])
        try:
            said.add(calculate(Locale("en"), expression, to).say[-1])
        except ToolError as refusal:
            said.add(str(refusal)[-1])
    assert said == {"."}


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("-3^2", -9),
        ("2^3^2", 512),
        ("80+15%", 92),
        ("10%+20%", Fraction(3, 10)),
        ("1+50%*4", 3),
        ("12 / 50% of 8", 3),
        ("sqrt(9/4)", Fraction(3, 2)),
        ("cbrt -27", -3),
        ("5!", 120),
    ],
)
def test_signs_mean_what_they_do_on_a_calculator(expression, value):
    assert evaluate(expression) == Number(value)


@pytest.mark.parametrize(
    ("expression", "reply"),
    [
        ("9^9^9", "too_big"),
        ("0.5^99999999", "too_big"),
        ("99999!", "too_big"),
        ("0^-1", "by_zero"),
        ("5 mod 0", "by_zero"),
        ("sqrt -4", "no_root"),
        ("(" * 30 + "1" + ")" * 30, "too_long"),
        ("1+" * 200 + "1", "too_long"),
        ("abs(1)", "unreadable"),
        ("2 3", "unreadable"),
    ],
)
def test_what_has_no_answer_is_refused(expression, reply):
    with pytest.raises(Refusal, match=reply):
        evaluate(expression)
