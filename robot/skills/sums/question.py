"""A sum as the tool takes it, made from a reading and from the sum before."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from robot.skills.sums.notation import FIGURE
from robot.skills.sums.reading import GAP, OPERATORS, ROOTS, Reading, is_number, is_unit
from robot.skills.sums.units import MONEY

_LAST_STEP = re.compile(r" [-+*/^] [^ ]+(?: %)?$")
_UNIT = re.compile(r"\b(?!(?:of|mod|sqrt|cbrt|pi)\b)[a-z][a-z_]+")


@dataclass(frozen=True)
class Question:
    expression: str
    to: str = ""
    ingredient: str = ""

    @property
    def units(self) -> list[str]:
        return _UNIT.findall(self.expression)

    @property
    def has_gap(self) -> bool:
        return GAP in self.expression.split()

    @property
    def changes_money(self) -> bool:
        units = {*self.units, *self.to.split()} - {"percent"}
        return len(units) > 1 and bool(units & MONEY)

    def filled(self, amount: str) -> "Question":
        return replace(self, expression=re.sub(rf"\b{GAP}\b", amount, self.expression, count=1))


def fresh(reading: Reading) -> Question | None:
    """The question that a reading asks by itself. A missing number is left as a gap."""
    terms = reading.terms
    if not terms or "ANS" in terms or _goes_on(reading):
        return None
    if len(terms) == 1 and is_unit(terms[0]) and reading.to:
        # No one degree converts like any other.
        terms = (GAP if terms[0] in ("@CELSIUS", "@FAHRENHEIT", "@KELVIN") else "1", *terms)
    as_percentage = reading.to == ("@PERCENT",)
    converts = reading.to and (as_percentage or any(map(is_unit, terms)))
    if reading.to == tuple(filter(is_unit, terms)) != () and not reading.operates:
        return None  # "how many minutes are left of the ten minutes"
    if not converts and (reading.to or not reading.operates):
        return None
    return Question(written(terms), written(reading.to), reading.ingredient)


def following(reading: Reading, last: Question, result: str) -> Question | None:
    """What a reading asks as a follow-up to `last`. `result` is empty if that was refused."""
    terms = tuple(term for term in reading.terms if term != "ANS")
    if any(map(is_unit, terms)) and not last.units:
        return None
    if not terms:
        return _in_other_terms(reading, last, result)
    if not reading.operates and not _goes_on(reading) and not reading.to:
        return _with_other_amount(terms, last)
    if reading.corrects and "ANS" not in reading.terms and _goes_on(reading):
        step = written([term for term in terms if term != "THEN"])
        return replace(last, expression=f"{_LAST_STEP.sub('', last.expression)} {step}")
    if not result or not ("ANS" in reading.terms or _goes_on(reading)):
        return None
    terms = reading.terms if "ANS" in reading.terms else ("ANS", *terms)
    expression = written(terms).replace("ans", result)
    return Question(expression, written(reading.to), last.ingredient)


def written(terms: Sequence[str]) -> str:
    done: list[str] = []
    for term in terms:
        if term != "THEN":
            done.append(term.lstrip("@").lower())
        elif any(sign in done for sign in "+-*/"):
            done = [f"({' '.join(done)})"]
    if terms and terms[-1] in (*OPERATORS, *ROOTS):
        done.append(GAP)
    return re.sub(r"(?<![\w)%!] )- (?=\d)", "-", " ".join(done))


def _goes_on(reading: Reading) -> bool:
    """Whether it opens with a sign: "times two". "Minus 5 times 2" stands by itself."""
    if reading.signed:
        return not (reading.operates or reading.to or reading.corrects)
    return reading.terms[0] in (*OPERATORS, "THEN")


def _in_other_terms(reading: Reading, last: Question, result: str) -> Question | None:
    """ "And in grams?", "I meant UK pints", or "what about sugar?"."""
    to, ingredient = written(reading.to), reading.ingredient or last.ingredient
    if to == "percent" and result:
        return Question(result, to)
    if not last.units or not (to or (reading.ingredient and last.to)):
        return None
    if to and to != last.units[0] and to.endswith(last.units[0].rpartition("_")[2]):
        if to.startswith(("us_", "uk_", "jp_", "metric_")):
            return replace(last, expression=last.expression.replace(last.units[0], to))
    return Question(last.expression, to or last.to, ingredient)


def _with_other_amount(terms: Sequence[str], last: Question) -> Question | None:
    """ "No, fifty" replaces the number that it may have been misheard as, or else the last."""
    amount = written([term for term in terms if term != "%"])
    figures = list(re.finditer(rf"(?:-(?=\d))?{FIGURE}", last.expression))
    if not figures or not any(map(is_number, terms)):
        return None
    if any(map(is_unit, terms)):
        return replace(last, expression=amount) if last.to else None
    if "%" in terms:
        figures = [f for f in figures if last.expression[f.end() :].lstrip().startswith("%")]
    if not figures:
        return None
    old = next((f for f in figures if _sound_alike(f[0], amount)), figures[-1])
    return replace(last, expression=old.string[: old.start()] + amount + old.string[old.end() :])


def _sound_alike(one: str, other: str) -> bool:
    return any({one, other} == {f"1{digit}", f"{digit}0"} for digit in range(3, 10))
