"""Sums with units in them: "3 * 200 gram", or "5 foot 10 inch"."""

import re
from collections.abc import Sequence
from fractions import Fraction

from robot.language import Locale
from robot.skills.sums.arithmetic import Number, Refusal, evaluate
from robot.skills.sums.units import KIND_OF, MONEY, convert
from robot.skills.sums.vocabulary import name_units

Measure = tuple[Number, str]

FRACTION = re.compile(r"\((?:\d+\+)?\d+/\d+\)")
_BARE_FRACTION = re.compile(r"^((?:\d+ )?\d+/\d+)(?= [a-z])")
_NAME = re.compile(r"[a-z_]+")
_TERM = r"([+-]?) *([\d.]+|\([\d+/]+\)) *([a-z_]+) *"
# Its result would be in another unit, such as an area.
_CHANGES_THE_UNIT = re.compile(r"@.*[*/^].*@|@.*\^|(/|\^|rt)[^+*-]*@")


def is_unit(word: str) -> bool:
    return word in KIND_OF or word in MONEY


def units_in(text: str) -> list[str]:
    return [word for word in _NAME.findall(text) if is_unit(word)]


def without_units(expression: str, mark: str = "") -> str:
    return _NAME.sub(lambda word: mark if is_unit(word[0]) else word[0], expression)


def settle_units(locale: Locale, expression: str, to: str, *, weighed: bool) -> tuple[str, str]:
    """Both, with each unit by its own name: "cups" is `us_cup`, or `jp_cup` in Japanese."""
    expression, to = _named(locale, expression), _named(locale, to)
    others = set(_NAME.findall(f"{expression} {to}"))
    meant = dict(locale.of("sums")["usual"])
    if any(unit.startswith("uk_") for unit in others):
        meant |= {u: f"uk_{u}" for u in meant if f"uk_{u}" in KIND_OF.keys() - others}
    if not weighed and any(KIND_OF.get(meant.get(unit, unit)) == "volume" for unit in others):
        meant["ounce"] = meant["fluid_ounce"]
    if any(KIND_OF.get(unit) == "length" for unit in others):
        meant |= {"kilo": "kilometre", "milli": "millimetre"}
    if "kilo" in others and any(KIND_OF.get(unit) == "speed" for unit in others):
        meant["kilo"] = "kph"
    meant["degree"] = "fahrenheit" if "celsius" in others else "celsius"

    def settled(text: str) -> str:
        return _NAME.sub(lambda word: meant.get(word[0], word[0]), text)

    return settled(expression), settled(to)


def measures_in(expression: str) -> list[Measure]:
    """One measure if there is one unit. Different units can only be added and subtracted."""
    units = units_in(expression)
    expression = _BARE_FRACTION.sub(lambda bare: f"({bare[1].replace(' ', '+')})", expression)
    if len(units) > 1 and re.fullmatch(f"(?:{_TERM})+", expression):
        terms = re.findall(_TERM, expression)
        if len(terms) == len(units):
            return [(evaluate(sign.strip("+") + amount), unit) for sign, amount, unit in terms]
    outline = FRACTION.sub("1", without_units(expression, "@"))
    if len(set(units)) > 1 or _CHANGES_THE_UNIT.search(outline):
        raise Refusal("mixed_units")
    return [(evaluate(without_units(expression)), units[0])]


def total(measures: Sequence[Measure], to: str, ingredient: str) -> Number:
    units = {unit for _, unit in measures}
    if len(measures) > 1 and KIND_OF.get(to) == "temperature" and units != {to}:
        raise Refusal("mixed_units")
    parts = [convert(amount, unit, to, ingredient) for amount, unit in measures]
    return Number(sum((part.value for part in parts), Fraction()), all(p.exact for p in parts))


def in_parts(amount: Number, large: str, small: str) -> list[Measure]:
    """An amount of `large` as whole ones and the rest: 5 feet and 11 inches."""
    if KIND_OF.get(large) == "temperature":
        raise Refusal("mixed_units")
    ratio = convert(Number(Fraction(1)), large, small).value
    unrounded = amount.value * ratio
    rounded = round(unrounded, 1)
    whole = Fraction(int(rounded / ratio))
    exact = amount.exact and rounded == unrounded
    return [(Number(whole, exact), large), (Number(rounded - whole * ratio), small)]


def _named(locale: Locale, text: str) -> str:
    """A model may write a unit in either language."""
    for words in (Locale("en"), locale):
        text = name_units(words, text, lambda unit: f" {unit.upper()} ")
    return " ".join(text.lower().split())
