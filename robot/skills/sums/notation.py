"""Turns what was said into signs, by the ordered rewrites of a language's notation.yaml.

What was said is in lower case, so capitals mark what has been read:

    @GRAM  a unit           ?@GRAM  the unit asked for     #FLOUR  an ingredient
    ANS    the last result  _       a missing number       NO      a correction
    THEN   all so far is worked out first                  OF, MOD, SQRT, CBRT, PI
    INTO   the larger number is divided by the smaller
"""

import re
import unicodedata
from functools import cache

from robot.language import Locale
from robot.language.grammar.numbers import Numbers
from robot.language.grammar.text import Text
from robot.skills.sums.vocabulary import name_ingredients, name_units

FIGURE = r"(?:\((?:\d+\+)?\d+/\d+\)|\d+(?:\.\d+)?)"
_UNIT = r"@[A-Z_]+"
_AMOUNT = rf"(?:(?<![\d.+/]){FIGURE}|ANS|PI)(?![\d.])(?: ?%| {_UNIT})?"
_SIGNED = rf"(?:-(?=\d))?{_AMOUNT}"
_SHORTHAND = {
    "{U}": _UNIT,
    "{F}": FIGURE,
    "{N}": _SIGNED,
    "{E}": rf"{_SIGNED}(?: (?:[-+*/^]|OF) {_SIGNED}){{0,9}}",
}
_SIGNS = str.maketrans(
    {"×": "*", "✕": "*", "÷": " / ", "−": "-", "–": "-", "’": "'", "²": "^2", "³": "^3"}
    | {"[": "(", "]": ")", "{": "(", "}": ")", "@": " at ", "#": " ", "_": " "}
    | {sign: f" {sign}" for sign in "½⅓⅔¼¾⅛"}
)
_INTO = re.compile(r"(\d+(?:\.\d+)?) INTO (\d+(?:\.\d+)?)")
_WORDS_AND_DIGITS = re.compile(r"(?:[^\W_]|(?<=\d)\.(?=\d)|(?<!\d) | (?!\d)|(?<=[a-z])-(?=[a-z]))+")
# Commas and full stops go, a fraction gains brackets, and a sign gains spaces.
_IN_ANY_LANGUAGE = [
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"\.+$|(?<=\d)\.+(?!\d)", " "),
    (r"\*\*", "^"),
    (r"⁄", "/"),
    (r"(?<![\d./^])(\d+) (\d{1,2}/\d{1,2})(?![\d./^])", r"(\1+\2)"),
    (r"(?<![\d./^(+])(?<!\^ )([1-9]/[1-9]\d?)(?![\d/]|\.\d| ?[\^!])", r"(\1)"),
    (r"(?<=[\d)]) ?(?=\((?!\d+/\d+\)))|(?<=\))(?=\d)", " * "),
    (r"(?<=[\d)%]) ?(?:x|(-)) ?(?=[\d(-])", lambda sign: f" {sign[1] or '*'} "),
    (
        r"\((?:\d+\+)?\d+/\d+\)|(?<=[a-z])/(?=[a-z])|([+*/^])",
        lambda s: f" {s[1]} " if s[1] else s[0],
    ),
    (r"√", " SQRT "),
    (r"π", " PI "),
]


def in_signs(locale: Locale, heard: str) -> str:
    said = unicodedata.normalize("NFKC", heard.translate(_SIGNS).lower()).lower()
    said = _rewritten(locale, "before_numbers", said.translate(_SIGNS))
    for pattern, replacement in _IN_ANY_LANGUAGE:
        said = re.sub(pattern, replacement, said)  # type: ignore[call-overload]
    said = _WORDS_AND_DIGITS.sub(lambda words: _in_digits(locale, words[0]), said)
    said = name_units(locale, said, lambda unit: f" @{unit.upper()} ")
    if not re.search(locale.of("sums")["worth_reading"], said):
        return said
    said = name_ingredients(locale, said, lambda name: f" #{name.upper()} ")
    return _INTO.sub(_larger_first, _rewritten(locale, "phrases", said))


def _larger_first(into: re.Match[str]) -> str:
    """People say both "divide 4 into 20" and "divide 20 into 4", and mean five."""
    return " / ".join(sorted(into.groups(), key=float, reverse=True))


def _in_digits(locale: Locale, words: str) -> str:
    if not any(map(str.isalpha, words)):
        return words
    text = Text(words, spaced=locale.data("grammar")["spaces_between_words"] == "yes")
    not_a_number = re.compile(locale.of("sums")["not_a_number"])
    for value, start, end in reversed(list(_numbers(locale.language).find(text))):
        source = text.source_of(start, end)
        in_digits = words[source].replace(".", "").isdecimal()
        if not in_digits and not not_a_number.match(text.original, source.start):
            words = f"{words[: source.start]}{value}{words[source.stop :]}"
    return words


def _rewritten(locale: Locale, stage: str, said: str) -> str:
    said = " ".join(said.split())
    for pattern, replacement, again in _rewrites(locale.language, stage):
        while (new := pattern.sub(replacement, said)) != said:
            said = " ".join(new.split())
            if not again:
                break
    return said


@cache
def _rewrites(language: str, stage: str) -> list[tuple[re.Pattern[str], str, bool]]:
    return [
        (re.compile(re.sub(r"\{[A-Z]\}", lambda name: _SHORTHAND[name[0]], old)), new, bool(again))
        for old, new, *again in Locale(language).of("sums")[stage]
    ]


@cache
def _numbers(language: str) -> Numbers:
    return Numbers(Locale(language))
