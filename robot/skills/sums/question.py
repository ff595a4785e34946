"""A sum as the tool takes it, made from a reading and from the sum before."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from robot.skills.sums.notation import FIGURE
from robot.skills.sums.reading import GAP, OPERATORS, ROOTS, Reading, is_number, is_unit
from robot.skills.sums.units import KIND_OF, MONEY

_LAST_STEP = re.compile(r" [-+*/^] ([^ ]+(?: %)?)$")
_COUNTRY = re.compile(r"^(?:us|uk|jp|metric)_")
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
        return bool(units & MONEY) and (len(units) > 1 or self.to in MONEY)

    def filled(self, terms: Sequence[str]) -> "Question":
        """With an answer in its first gap, less any unit or sign that is there already."""
        after_gap = f" {self.expression} ".partition(f" {GAP} ")[2].split()[:1]
        repeats = terms[-1] == "@DEGREE" or [written(terms[-1:])] == after_gap
        amount = written(terms[:-1] if repeats else terms)
        return replace(self, expression=re.sub(rf"\b{GAP}\b", amount, self.expression, count=1))


def fresh(reading: Reading) -> Question | None:
    """The question that a reading asks by itself. A missing number is left as a gap."""
    terms = reading.terms
    if not terms or "ANS" in terms or _goes_on(reading):
        return None
    as_percentage = reading.to == ("@PERCENT",)
    converts = reading.to and (as_percentage or any(map(is_unit, terms)))
    if reading.to == tuple(filter(is_unit, terms)) != () and not reading.operates:
        return None  # "how many minutes are left of the ten minutes"
    if not converts and (reading.to or not reading.operates):
        return None
    question = Question(written(terms), written(reading.to), reading.ingredient)
    kinds = _kinds([*question.units, *question.to.split()])
    # Among other words, unlike units more likely mean that this is no conversion at all.
    return question if reading.whole or len(kinds) <= 1 or kinds == {"weight", "volume"} else None


def following(reading: Reading, last: Question, result: str) -> Question | None:
    """What a reading asks as a follow-up to `last`. `result` is empty if that was refused."""
    terms = tuple(term for term in reading.terms if term != "ANS")
    if any(map(is_unit, terms)) and not last.units:
        return None
    if not terms:
        return _in_other_terms(reading, last, result)
    if not reading.operates and not _goes_on(reading) and not reading.to:
        return _with_other_amount(terms, last)
    # "What about 20% off?" is another try at a discount, or else the first one.
    is_first_share = terms[-1] == "%" and not last.expression.endswith("%")
    if reading.corrects and "ANS" not in reading.terms and _goes_on(reading) and not is_first_share:
        return _with_other_step([term for term in terms if term != "THEN"], last)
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
    """The same amount in another unit, in another country's pints, or of another ingredient."""
    to, ingredient = written(reading.to), reading.ingredient or last.ingredient
    if to == "percent" and result:
        return Question(result, to)
    if not last.units or not (to or (reading.ingredient and last.to)):
        return None
    if reading.corrects and to and _COUNTRY.sub("", to) == _COUNTRY.sub("", last.units[0]):
        return replace(last, expression=last.expression.replace(last.units[0], to))
    return Question(last.expression, to or last.to, ingredient)


def _with_other_step(terms: Sequence[str], last: Question) -> Question | None:
    """After "no, divided by 4", or after "no, plus", which keeps the number."""
    if not terms or not (step := _LAST_STEP.search(last.expression)):
        return None
    new = f"{terms[0].lower()} {step[1] if len(terms) == 1 else written(terms[1:])}"
    return replace(last, expression=f"{last.expression[: step.start()]} {new}")


def _with_other_amount(terms: Sequence[str], last: Question) -> Question | None:
    """In "no, fifty", it replaces the number that it was misheard as, or else the last one."""
    amount = written([term for term in terms if term != "%"])
    figures = list(re.finditer(rf"(?:-(?=\d))?{FIGURE}", last.expression))
    if not figures or not any(map(is_number, terms)):
        return None
    if any(map(is_unit, terms)):
        kinds = _kinds([*Question(amount).units, *last.units])
        return replace(last, expression=amount) if last.to and len(kinds) <= 1 else None
    if "%" in terms:
        figures = [f for f in figures if last.expression[f.end() :].lstrip().startswith("%")]
    if not figures:
        return None
    old = next((f for f in figures if _sound_alike(f[0], amount)), figures[-1])
    return replace(last, expression=old.string[: old.start()] + amount + old.string[old.end() :])


def _kinds(units: Sequence[str]) -> set[str]:
    """A word such as "kilo" has no kind, until the unit beside it settles that."""
    names = (name for unit in units for name in (unit, f"us_{unit}"))
    return {KIND_OF[name] for name in names if name in KIND_OF}


def _sound_alike(one: str, other: str) -> bool:
    return any({one, other} == {f"1{digit}", f"{digit}0"} for digit in range(3, 10))
