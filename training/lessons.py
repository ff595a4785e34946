"""The sentences that the classifier learns from: public rows, templates and decoys."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from robot.core.answers import Json
from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.understanding.guesses import declared, intent_of
from robot.mind.understanding.intents import skill_grammars
from training.sentences import Sentences

OTHER = ""  # the guess for a skill's intents that only its grammar can read
MIXED_LABELS = ("general_quirky",)  # it holds requests for the time and the weather too
PER_INTENT = 40
PER_OTHER_INTENT = 15
PER_EXAMPLE = 12
PER_DECOY = 14
STRAY_SHARE = 0.15
DRAWN_WEIGHT = 0.3  # drawn sentences are much alike


@dataclass(frozen=True)
class Lesson:
    text: str
    skill: str | None = None
    guesses: tuple[str, ...] = ()  # any of them is right
    silent_on: tuple[str, ...] = ()  # skills of which it says neither that it is theirs nor not
    weight: float = DRAWN_WEIGHT


def from_rows(rows: Sequence[Json], language: str) -> Iterator[Lesson]:
    owners: dict[str, str] = {}
    guesses: dict[str, list[str]] = defaultdict(list)
    undecided: dict[str, list[str]] = defaultdict(list)
    for skill in installed():
        data = declared(skill, language)
        for label in data.get("undecided", ()):
            undecided[label].append(skill)
        labels = {name: guess.get("labels", ()) for name, guess in data.get("guesses", {}).items()}
        for name, its_labels in {**labels, OTHER: data.get("beyond", ())}.items():
            for label in its_labels:
                owners[label] = skill
                guesses[label].append(name)
    for row in rows:
        if (label := row["intent"]) in MIXED_LABELS:
            continue
        yield Lesson(row["text"], owners.get(label), (*guesses[label],), (*undecided[label],), 1)


def from_templates(language: str) -> Iterator[Lesson]:
    """Each draw has a seed of its own, so that a change to one skill leaves the others' alone."""
    locale = Locale(language)
    path = Path(__file__).with_name(f"{language}.yaml")
    words = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    shared = [locale.data("grammar"), locale.data("schedule"), words]

    def draw(files: Sequence[Json], templates: str | list[str], count: int) -> list[str]:
        random = Random(str(templates))
        sentences = Sentences([*shared, *files], random)
        drawn = [sentences.draw(templates) for _ in range(count)]
        return [
            sentences.draw(words["with_a_stray"]).replace("*", sentence)
            if random.random() < STRAY_SHARE
            else sentence
            for sentence in drawn
        ]

    for decoy in words["decoys"]:
        yield from map(Lesson, draw([], decoy, PER_DECOY))
    for skill in installed():
        data = declared(skill, language)
        for decoy in data.get("decoys", ()):
            yield from map(Lesson, draw([data], decoy, PER_DECOY))
        for file, grammar in skill_grammars(skill, language, "Jarvis"):
            for intent, templates in file.get("intents", {}).items():
                telling = [template for template in templates if grammar.compile(template).clues]
                guesses = _taught_by(intent, data)
                count = PER_INTENT if guesses else PER_OTHER_INTENT
                for text in draw([file], telling, count) if telling else ():
                    # With no guess it may be a follow-up, which is the skill's only at times.
                    yield Lesson(text, skill, guesses or (OTHER,), () if guesses else (skill,))
            for name, guess in data.get("guesses", {}).items():
                if intent_of(name, guess) in file.get("intents", ()):
                    for example in guess.get("examples", ()):
                        drawn = draw([file, data], example, PER_EXAMPLE)
                        yield from (Lesson(text, skill, (name,)) for text in drawn)


def _taught_by(intent: str, data: Json) -> tuple[str, ...]:
    return tuple(
        name
        for name, guess in data.get("guesses", {}).items()
        if intent in (intent_of(name, guess), *guess.get("like", ()))
    )
