"""What a skill's guesses.yaml declares. docs/understanding.md explains each field."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from robot.core.answers import Json
from robot.core.skill_folders import skill_modules
from robot.kit.match import Handler
from robot.kit.skill import installed
from robot.language import Locale
from robot.language.grammar.patterns import Pattern, Slot
from robot.language.grammar.text import key_of
from robot.mind.understanding.classifier import Weights, weights_file
from robot.mind.understanding.intents import skill_grammars

_NAMES = re.compile(r"<.*?>|\{.*?\}")
_WORD = re.compile(r"[^\s\[\]()|;]+")


@dataclass(frozen=True)
class Guess:
    """One thing that a request may be."""

    handle: Handler
    pieces: Mapping[str, Pattern]  # spotted anywhere in the sentence, in this order
    needs: Sequence[str]  # the pieces that it cannot do without
    given: tuple[Slot, ...]  # slots that the classifier's choice itself fills
    blocked_by: str  # a regular expression, for the words that were not read
    wording: str  # completes "Did you mean …?"
    destroys: bool


@dataclass(frozen=True)
class Guessable:
    """A skill that has weights."""

    skill: str
    weights: Weights
    guesses: Mapping[str, Guess]
    vocabulary: frozenset[str]  # the keys of the words in its templates
    hint: str


def declared(skill: str, language: str) -> Json:
    files = Locale(language).files_of(skill)
    return next((file["guessing"] for file in files if "guessing" in file), {})


def intent_of(name: str, guess: Json) -> str:
    """The intent whose function acts on a guess, and whose file lends it lists and rules."""
    intent: str = guess.get("intent", name)
    return intent


@cache
def guessable(skill: str, language: str, robot_name: str) -> Guessable | None:
    data, file = declared(skill, language), weights_file(skill, language)
    if not (data and file.exists()):
        return None
    guesses = dict(_guesses(skill, language, robot_name))
    return Guessable(skill, Weights.load(file), guesses, _vocabulary(skill, language), data["hint"])


def _guesses(skill: str, language: str, robot_name: str) -> Iterator[tuple[str, Guess]]:
    data = declared(skill, language)
    functions = ChainMap(*map(vars, installed()[skill].intents))
    own = vars(module) if (module := skill_modules("guesses").get(skill)) else {}
    for file, lent in skill_grammars(skill, language, robot_name):
        intents = file.get("intents", ())
        names = [n for n, guess in data["guesses"].items() if intent_of(n, guess) in intents]
        grammar = lent.extended(data) if names else lent
        for name in names:
            guess = data["guesses"][name]
            yield (
                name,
                Guess(
                    handle=own.get(name) or functions[intent_of(name, guess)],
                    pieces={
                        piece: grammar.compile(t) for piece, t in guess.get("spot", {}).items()
                    },
                    needs=guess.get("needs", ()),
                    given=tuple(guess.get("given", {}).items()),
                    blocked_by=guess.get("blocked_by", ""),
                    wording=guess["ask"],
                    destroys=guess.get("destroys") == "yes",
                ),
            )


def _vocabulary(skill: str, language: str) -> frozenset[str]:
    locale = Locale(language)
    examples = [
        guess.get("examples", ()) for guess in declared(skill, language)["guesses"].values()
    ]
    parts = [(file.get("intents", ()), file.get("rules", ())) for file in locale.files_of(skill)]
    templates = " ".join(_strings([parts, examples, locale.data("guessing")["small_words"]]))
    plain = _NAMES.sub(" ", templates)
    whole = re.sub(r"[\[\]]", "", plain)  # "timer[s]" is both timer and timers
    return frozenset(map(key_of, set(_WORD.findall(f"{plain} {whole}"))))


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    else:
        for value in data.values() if isinstance(data, dict) else data:
            yield from _strings(value)
