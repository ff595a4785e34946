"""The units that the robot knows, and converting between them."""

from fractions import Fraction
from functools import cache
from typing import Any

from robot.skills.sums.arithmetic import Number, Refusal

# Our name for each unit, and pint's. A language's units.yaml has the words.
_KINDS = {
    "weight": {
        "milligram": "mg",
        "gram": "g",
        "kilogram": "kg",
        "tonne": "tonne",
        "us_ton": "short_ton",
        "ounce": "oz",
        "pound": "lb",
        "stone": "stone",
    },
    "volume": {
        "millilitre": "ml",
        "centilitre": "cl",
        "decilitre": "dl",
        "litre": "l",
        "us_teaspoon": "teaspoon",
        "us_tablespoon": "tablespoon",
        "us_fluid_ounce": "fluid_ounce",
        "us_cup": "cup",
        "us_pint": "pint",
        "us_quart": "quart",
        "us_gallon": "gallon",
        "uk_fluid_ounce": "imperial_fluid_ounce",
        "uk_pint": "imperial_pint",
        "uk_quart": "imperial_quart",
        "uk_gallon": "imperial_gallon",
        "metric_cup": "250 ml",
        "jp_teaspoon": "5 ml",
        "jp_tablespoon": "15 ml",
        "jp_cup": "200 ml",
        "gou": "180 ml",
        "shou": "1800 ml",
    },
    "length": {
        "millimetre": "mm",
        "centimetre": "cm",
        "decimetre": "dm",
        "metre": "m",
        "kilometre": "km",
        "inch": "inch",
        "foot": "foot",
        "yard": "yard",
        "mile": "mile",
        "nautical_mile": "nautical_mile",
    },
    "area": {
        "square_metre": "m * m",
        "square_foot": "foot * foot",
        "acre": "43560 foot * foot",
        "hectare": "hectare",
        "tsubo": "400 * m * m / 121",
    },
    "speed": {"kph": "kph", "mph": "mph", "mps": "m / s", "knot": "knot"},
    "time": {u: u for u in ("second", "minute", "hour", "day", "week", "month", "year")},
    "temperature": {"celsius": "degC", "fahrenheit": "degF", "kelvin": "kelvin"},
}
KIND_OF = {unit: kind for kind, units in _KINDS.items() for unit in units}
MONEY = {"dollar", "euro", "yen"}  # kept through a sum, and never converted
_UNEVEN = {"month", "year"}

# As kitchen tables give them, spooned and level.
GRAMS_PER_100_ML = {
    "water": Fraction(100),
    "milk": Fraction(103),
    "oil": Fraction(92),
    "butter": Fraction(96),
    "honey": Fraction(142),
    "flour": Fraction(53),
    "sugar": Fraction(85),
    "soft_sugar": Fraction(60),
    "brown_sugar": Fraction(90),
    "icing_sugar": Fraction(51),
    "salt": Fraction(120),
    "rice": Fraction(250, 3),
    "oats": Fraction(38),
    "soy_sauce": Fraction(120),
    "miso": Fraction(120),
    "mirin": Fraction(120),
    "vinegar": Fraction(100),
}


def needs_density(unit: str, to: str) -> bool:
    return {KIND_OF.get(unit), KIND_OF.get(to)} == {"weight", "volume"}


def convert(amount: Number, unit: str, to: str, ingredient: str = "") -> Number:
    if unit == to:
        return amount
    if {unit, to} & MONEY:
        raise Refusal("no_money")
    if needs_density(unit, to):
        return _by_density(amount, unit, to, ingredient)
    if (kind := KIND_OF[unit]) != KIND_OF.get(to):
        raise Refusal("unlike", unit=unit, to=to)
    registry, source, target = _registry(), _KINDS[kind][unit], _KINDS[kind][to]
    if kind == "temperature":
        value = registry.Quantity(amount.value, source).m_as(target)
    else:
        value = amount.value * (registry(source) / registry(target)).m_as("")
    return Number(Fraction(value), amount.exact and (unit in _UNEVEN) == (to in _UNEVEN))


def _by_density(amount: Number, unit: str, to: str, ingredient: str) -> Number:
    if ingredient not in GRAMS_PER_100_ML:
        raise Refusal("no_density")
    density = GRAMS_PER_100_ML[ingredient] / 100
    if KIND_OF[unit] == "volume":
        grams = convert(amount, unit, "millilitre").value * density
        return convert(Number(grams, exact=False), "gram", to)
    millilitres = convert(amount, unit, "gram").value / density
    return convert(Number(millilitres, exact=False), "millilitre", to)


@cache
def _registry() -> Any:
    import pint  # slow to load, and most days need no conversion

    return pint.UnitRegistry(non_int_type=Fraction)
