import pytest

from robot.language import Locale
from robot.language.grammar.numbers import Numbers
from robot.language.grammar.text import Text


@pytest.mark.parametrize(
    ("language", "said", "numbers"),
    [
        ("en", "three point one four one", [3.141]),
        ("en", "zero point zero five or twenty five", [0.05, 25]),
        ("en", "one point one million", [1_100_000]),
        ("en", "one hundred and five hundred", [100, 500]),
        ("ja", "三点一四", [3.14]),
        ("ja", "1億2000万と3万5千", [120_000_000, 35_000]),
        ("ja", "一点五兆", [1_500_000_000_000]),
    ],
)
def test_numbers_are_found_whole(language, said, numbers):
    found = Numbers(Locale(language)).find(Text(said, spaced=language == "en"))
    assert [value for value, _, _ in found] == numbers
