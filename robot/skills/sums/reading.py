"""Picks the sum out of a sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache

from robot.language import Locale
from robot.skills.sums.notation import FIGURE, in_signs

OPERATORS = ("+", "-", "*", "/", "^", "OF", "MOD")
ROOTS = ("SQRT", "CBRT")
GAP = "_"

_TOKEN = re.compile(
    rf"(\??@[A-Z_]+|#[A-Z_]+|{FIGURE}|[A-Z]+|[+*/^%()_]|(?<=\d)!(?= *[-+*/=)])|-(?![a-z]))"
)
_DATE_OR_TELEPHONE = re.compile(r"\d{4}[-/]\d\d?[-/]\d|\d[-/]\d\d?[-/]\d{4}|\d{3}-\d{4}")
_DAYS = re.compile(r"\w-\d|\d/\d+(?:/| -)")  # among other words: "March 1-2"
_RANGE = re.compile(r"\d - [\d.]+ @")  # 5-10 minutes


@dataclass(frozen=True)
class Reading:
    terms: tuple[str, ...]  # numbers, signs and units, as notation.py writes them
    to: tuple[str, ...]  # the units asked for
    ingredient: str
    corrects: bool
    whole: bool  # every other word was a filler

    @property
    def operates(self) -> bool:
        return any(term in (*OPERATORS, *ROOTS, "!") for term in self.terms[self.signed :])

    @property
    def signed(self) -> bool:
        return self.terms[:1] == ("-",)


def is_number(term: str) -> bool:
    return term in ("PI", "ANS", GAP) or bool(re.fullmatch(FIGURE, term))


def is_unit(term: str) -> bool:
    return term.startswith("@")


@lru_cache(maxsize=8)  # the matcher asks once for each way in which a template fits
def read(language: str, heard: str) -> Reading | None:
    """None if there is no sum, or if a number or a word that would change it is left unread."""
    locale = Locale(language)
    words = locale.of("sums")
    said = in_signs(locale, heard)
    if _DATE_OR_TELEPHONE.search(heard) or (re.search(r"\d-\d", heard) and _RANGE.search(said)):
        return None
    pieces = _TOKEN.split(said)
    tokens, between = pieces[1::2], pieces[::2]
    if not tokens or re.search(words["changes_the_meaning"], " ".join(between)):
        return None
    strange = [bool(re.search(r"\w", re.sub(words["fillers"], "", gap))) for gap in between]
    places = [at for at, token in enumerate(tokens) if token[0] not in "?#" and token != "NO"]
    terms, to = _source_and_target([tokens[at] for at in places], tokens)
    signs = [at for at in places if tokens[at] in (*OPERATORS, *ROOTS)]
    if any(strange[at + 1] for at in signs) or not _is_in_order(terms):
        return None
    if any(strange) and ((to and "?" + to[0] not in tokens) or _DAYS.search(heard)):
        return None
    ingredients = [token[1:].lower() for token in tokens if token[0] == "#"]
    ingredient = ingredients[0] if len(set(ingredients)) == 1 else ""
    return Reading(tuple(terms), tuple(to), ingredient, "NO" in tokens, whole=not any(strange))


def _source_and_target(terms: list[str], tokens: list[str]) -> tuple[list[str], list[str]]:
    """Unless words mark the unit that is asked for, it is the last one that has no amount."""
    if asked := [token[1:] for token in tokens if token[0] == "?"]:
        return terms, asked
    for at in reversed(range(len(terms))):
        if is_unit(terms[at]) and not (at and _ends_an_amount(terms[at - 1])):
            return terms[:at] + terms[at + 1 :], [terms[at]]
    return terms, []


def _is_in_order(terms: list[str]) -> bool:
    """Each unit has an amount. Amounts stand side by side only with units: 5 feet 10 inches."""
    for before, term, after in zip(["", *terms], terms, [*terms[1:], ""], strict=False):
        if is_number(term) or term in ("(", *ROOTS):
            if _ends_an_amount(before) or (is_unit(before) and not is_unit(after)):
                return False
        elif is_unit(term) and not _ends_an_amount(before):
            return False
    return True


def _ends_an_amount(term: str) -> bool:
    return is_number(term) or term in (")", "%", "!")
