"""What a skill's guesses.yaml declares. docs/understanding.md explains each field."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from robot.core.answers import Json
from robot.core.skill_folders import skill_modules
from robot.kit.match import Handler
from robot.kit.skill import installed
from robot.language import Locale
from robot.language.grammar.patterns import Pattern
from robot.language.grammar.templates import Grammar
from robot.language.grammar.text import key_of
from robot.mind.understanding.classifier import Weights, weights_file
from robot.mind.understanding.intents import skill_grammars

_NOTHING = "(?!)"  # a regular expression that never matches
_NAMES = re.compile(r"<.*?>|\{.*?\}")
_WORD = re.compile(r"[^\s\[\]()|;]+")


@dataclass(frozen=True)
class Guess:
    """One thing that a request may be."""

    handle: Handler
    hint: str  # a sentence to try, when this one cannot be read
    cue: str  # a regular expression for a word without which the sentence is not this
    wording: str = ""  # completes "Did you mean …?"
    pieces: Mapping[str, Pattern] = field(default_factory=dict)  # spotted in this order
    needs: Sequence[str] = ()  # the pieces that it cannot do without
    blocked_by: str = _NOTHING  # a regular expression, for the words that were not read
    doubtful: Mapping[str, str] = field(default_factory=dict)  # by slot, text to ask about
    destroys: bool = False
    reads_all: bool = False  # its function reads the sentence itself, and refuses what it cannot


@dataclass(frozen=True)
class Guessable:
    """A skill that has weights."""

    skill: str
    weights: Weights
    guesses: Mapping[str, Guess]
    not_ours: str  # a regular expression for unread words that make it someone else's business
    other: Guess  # for the kinds of request that only its grammar can read
    vocabulary: frozenset[str]  # the keys of the words in its templates


def declared(skill: str, language: str) -> Json:
    files = Locale(language).files_of(skill)
    return next((file["guessing"] for file in files if "guessing" in file), {})


def intent_of(name: str, guess: Json) -> str:
    """The intent whose templates teach a guess, and whose file lends it lists and rules."""
    intent: str = guess.get("intent", name)
    return intent


@cache
def guessable(skill: str, language: str, robot_name: str) -> Guessable | None:
    data, file = declared(skill, language), weights_file(skill, language)
    if not (data and file.exists()):
        return None
    guesses = dict(_guesses(skill, language, robot_name))
    other = Guess(lambda match: None, data["hint"], data["cue"])
    not_ours, vocabulary = data.get("not_ours", _NOTHING), _vocabulary(skill, language)
    return Guessable(skill, Weights.load(file), guesses, not_ours, other, vocabulary)


def _guesses(skill: str, language: str, robot_name: str) -> Iterator[tuple[str, Guess]]:
    data, own = declared(skill, language), skill_modules("guesses").get(skill)
    functions = ChainMap(vars(own) if own else {}, *map(vars, installed()[skill].intents))
    for file, lent in skill_grammars(skill, language, robot_name):
        intents = file.get("intents", ())
        names = [
            name for name, guess in data["guesses"].items() if intent_of(name, guess) in intents
        ]
        grammar = lent.extended(data) if names else lent
        for name in names:
            guess = {"hint": data["hint"], "cue": data["cue"], **data["guesses"][name]}
            yield name, _compiled(guess, functions[name], grammar)


def _compiled(guess: Json, handle: Handler, grammar: Grammar) -> Guess:
    return Guess(
        handle,
        hint=guess["hint"],
        cue=guess["cue"],
        pieces={name: grammar.compile(piece) for name, piece in guess.get("spot", {}).items()},
        needs=guess.get("needs", ()),
        blocked_by=guess.get("blocked_by", _NOTHING),
        doubtful=guess.get("doubtful", {}),
        wording=guess["ask"],
        destroys=guess.get("destroys") == "yes",
        reads_all=guess.get("reads_all") == "yes",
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
