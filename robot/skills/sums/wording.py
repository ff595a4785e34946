"""Numbers, measures and sums, as they are said."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from robot.language import Locale
from robot.skills.sums.arithmetic import Number, Refusal
from robot.skills.sums.measures import FRACTION, Measure

LARGEST = 10**21
SMALLEST = Fraction(1, 10**12)
SIGNIFICANT_DIGITS = 3
MOST_EXACT_DIGITS = 5  # after the point, not counting the zeros that lead
LARGEST_DENOMINATOR = 100
MOST_RESTATED = 9  # numbers and signs

_PIECE = re.compile(rf"{FRACTION.pattern}|(?:(?<![\d)%!] )-)?[\d.]+|[a-z]+|\S")
_ONE = re.compile(r"\D*1")
_DECIMALS = Context(prec=60, rounding=ROUND_HALF_UP)


def rounded(number: Number, places: int) -> tuple[str, bool]:
    """Its digits, and whether they are exact. At least `places` decimals are kept."""
    if abs(number.value) >= LARGEST:
        raise Refusal("too_big")
    if 0 < abs(number.value) < SMALLEST:
        raise Refusal("too_small")
    decimal = _DECIMALS.divide(*number.value.as_integer_ratio())
    decimals = f"{decimal:f}".partition(".")[2].lstrip("0")
    if number.exact and len(decimals) <= (MOST_EXACT_DIGITS if places else SIGNIFICANT_DIGITS - 1):
        return _plain(decimal), True
    places = max(places, SIGNIFICANT_DIGITS - 1 - decimal.adjusted())
    short = _DECIMALS.quantize(decimal, Decimal(10) ** -places)
    return _plain(short), number.exact and short == decimal


def say_number(locale: Locale, number: Number, unit: str = "", places: int = 2) -> str:
    digits, exact = rounded(number, places)
    said = _signed(locale, digits)
    said = said if exact else locale.say("sums.about", amount=said)
    return with_unit(locale, said, unit) if unit else said


def say_measures(locale: Locale, measures: Sequence[Measure]) -> str:
    """As they were asked about, so a third stays a third."""
    said = [
        with_unit(locale, say_fraction(locale, amount.value), unit)
        if is_plain_fraction(amount) and not rounded(amount, 2)[1]
        else say_number(locale, amount, unit)
        for amount, unit in measures
    ]
    return str(locale.data("wording")["space"].join(said))


def with_unit(locale: Locale, amount: str, unit: str) -> str:
    _, *forms = locale.of("sums")["units"][unit]
    return str(forms[0 if _ONE.fullmatch(amount) else -1].format(amount))


def unit_name(locale: Locale, unit: str) -> str:
    return with_unit(locale, "", unit).strip()


def is_plain_fraction(number: Number) -> bool:
    return number.exact and number.value > 0 and 1 < number.value.denominator <= LARGEST_DENOMINATOR


def has_fraction(expression: str) -> bool:
    return bool(FRACTION.search(expression))


def say_fraction(locale: Locale, value: Fraction) -> str:
    whole, parts = divmod(value.numerator, value.denominator)
    key = "sums.mixed_fraction" if whole else "sums.fraction"
    return locale.say(key, whole=whole, parts=parts, of=value.denominator)


def say_sum(locale: Locale, expression: str) -> str:
    """A short sum in words, so that a mishearing shows. Any other gives nothing."""
    if change := re.fullmatch(r"([\d.]+) *([-+]) *([\d.]+) *% *", expression):
        key = "sums.percent_off" if change[2] == "-" else "sums.percent_on"
        return locale.say(key, amount=change[1], percent=change[3])
    signs = locale.of("sums")["signs"]
    spaced = re.sub(r"(?<=[\d)%!]) *- *", " - ", expression)
    pieces = _PIECE.findall(re.sub(r"(?<=rt) *\(([\d.]+)\)", r" \1", spaced))
    words = [signs.get(piece) or _say_figure(locale, piece) for piece in pieces]
    if len(words) > MOST_RESTATED or not all(words):
        return ""
    return str(locale.data("wording")["space"].join(words))


def _say_figure(locale: Locale, piece: str) -> str:
    if FRACTION.fullmatch(piece):
        *whole, parts, of = re.findall(r"\d+", piece)
        key = "sums.mixed_fraction" if whole else "sums.fraction"
        return locale.say(key, whole="".join(whole), parts=parts, of=of)
    is_short = len(piece.partition(".")[2]) <= MOST_EXACT_DIGITS
    return _signed(locale, piece) if piece[-1].isdecimal() and is_short else ""


def _signed(locale: Locale, digits: str) -> str:
    return locale.say("sums.negative", amount=digits[1:]) if digits[0] == "-" else digits


def _plain(decimal: Decimal) -> str:
    return f"{_DECIMALS.normalize(decimal):f}"
