"""Finds the names of units and ingredients, which each language lists in its units.yaml."""

import re
from collections.abc import Callable
from functools import cache

from robot.language import Locale


def name_units(locale: Locale, said: str, form: Callable[[str], str]) -> str:
    """`said`, with `form` of each unit's own name in place of the words for it."""
    return _finder(locale.language, "units").sub(lambda hit: form(str(hit.lastgroup)), said)


def name_ingredients(locale: Locale, said: str, form: Callable[[str], str]) -> str:
    return _finder(locale.language, "ingredients").sub(lambda hit: form(str(hit.lastgroup)), said)


@cache
def _finder(language: str, table: str) -> re.Pattern[str]:
    words = Locale(language).of("sums")
    options = "|".join(f"(?P<{name}>{row[0]})" for name, row in words[table].items() if row[0])
    return re.compile(words["whole_word"][table].replace("{}", f"(?:{options})"))
