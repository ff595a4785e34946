"""Working out a sum or a conversion, and saying the result."""

import re
from fractions import Fraction

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.sums import measures, wording
from robot.skills.sums.arithmetic import LONGEST_SUM, Number, Refusal, evaluate
from robot.skills.sums.units import GRAMS_PER_100_ML, KIND_OF, needs_density
from robot.skills.sums.vocabulary import name_ingredients

KEPT_DIGITS = 15  # of a result that a follow-up may go on from


@built_in(trivial=True)
def calculate(locale: Locale, expression: str, to: str = "", ingredient: str = "") -> Answer:
    """Do a sum, as "(2+3)^2*15%", or convert, as "2 cup" to "gram"."""
    try:
        return _answer(locale, expression, to, ingredient)
    except Refusal as refusal:
        names = {key: wording.unit_name(locale, unit) for key, unit in refusal.values.items()}
        raise ToolError(locale.say(f"sums.{refusal.reply}", **names)) from None


def _answer(locale: Locale, expression: str, to: str, ingredient: str) -> Answer:
    if len(expression + to + ingredient) > LONGEST_SUM:
        raise Refusal("too_long")
    expression = re.sub(r"(?<=\d),(?=\d{3}\b)", "", expression.lower())
    expression, to = measures.settle_units(locale, expression, to.lower(), weighed=bool(ingredient))
    if to in ("%", "percent"):
        return _percentage(locale, evaluate(measures.without_units(expression)))
    units, targets = measures.units_in(expression), to.split()
    if to and not (units and len(targets) <= 2 and all(map(measures.is_unit, targets))):
        raise Refusal("unknown_unit")
    if not units:
        return _sum(locale, expression, evaluate(expression))
    given = measures.measures_in(expression)
    if targets:
        return _conversion(locale, given, targets, _known(locale, ingredient))
    return _sum(locale, expression, measures.total(given, units[0], ""), units[0])


def _sum(locale: Locale, expression: str, result: Number, unit: str = "") -> Answer:
    said = wording.say_number(locale, result, unit)
    if wording.has_fraction(expression) and wording.is_plain_fraction(result) and result.value < 10:
        fraction = wording.say_fraction(locale, result.value)
        said = locale.say("sums.either", fraction=fraction, decimal=said)
    one_unit = len(set(measures.units_in(expression))) <= 1
    asked = wording.say_sum(locale, measures.without_units(expression)) if one_unit else ""
    if re.fullmatch(r"[\d. ]+mod[\d. ]+", expression):
        key = "remainder"
    else:
        key = "equals" if asked and not said.startswith(asked) else "result"
    return _stated(locale, [locale.say(f"sums.{key}", asked=asked, result=said)], result, unit)


def _percentage(locale: Locale, share: Number) -> Answer:
    percent = Number(share.value * 100, share.exact)
    said = wording.say_number(locale, percent, "percent", places=1)
    return _stated(locale, [locale.say("sums.result", result=said)], percent, "")


def _conversion(
    locale: Locale, given: list[measures.Measure], targets: list[str], ingredient: str
) -> Answer:
    to = targets[0]
    result = measures.total(given, to, ingredient)
    if len(targets) > 1:
        said = wording.say_measures(locale, measures.in_parts(result, *targets))
    else:
        # A tenth of a degree matters in a fever, and not in an oven.
        fever = KIND_OF.get(to) == "temperature" and given[0][0].value < 110 > result.value
        said = wording.say_number(locale, result, to, places=int(fever))
    asked = wording.say_measures(locale, given)
    sentences = [locale.say("sums.equals", asked=asked, result=said)]
    if needs_density(given[0][1], to):
        name = locale.of("sums")["ingredients"][ingredient][1]
        grams = round(GRAMS_PER_100_ML[ingredient])
        sentences.append(locale.say("sums.density", ingredient=name, grams=grams))
    return _stated(locale, sentences, result, to)


def _known(locale: Locale, ingredient: str) -> str:
    name = ingredient.lower().strip()
    if name not in GRAMS_PER_100_ML:
        for words in (locale, Locale("en")):
            name = name_ingredients(words, name, str.upper)
    return name.lower()


def _stated(locale: Locale, sentences: list[str], result: Number, unit: str) -> Answer:
    say = say_sentences(locale, sentences)
    return Answer({"answer": say, "value": f"{_in_signs(result)} {unit}".strip()}, say)


def _in_signs(number: Number) -> str:
    """For the next sum to go on from: a third stays a third."""
    digits, exact = wording.rounded(number, KEPT_DIGITS)
    if exact or not number.exact or number.value.denominator > 10**KEPT_DIGITS:
        return f"({digits})" if number.value < 0 else digits
    return f"({Fraction(number.value)})"
