"""From lessons to each skill's weights."""

from collections.abc import Sequence

import numpy as np

from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.understanding.classifier import WEIGHT_STEP, Weights, features
from robot.mind.understanding.guesses import declared
from training.fitting import Floats, each_alone, fit, one_of_them, rarity_in
from training.lessons import OTHER, Lesson

OWN_WEIGHT = 5  # a skill's own sentences are few beside all the others
LEAST_STEPS = 2  # a smaller weight is dropped, which halves the files


def learn(lessons: Sequence[Lesson], language: str) -> dict[str, Weights]:
    locale = Locale(language)
    skills = [skill for skill in installed() if declared(skill, language)]
    sentences = [features(locale, lesson.text) for lesson in lessons]
    targets = [[_target(lesson, skill) for skill in skills] for lesson in lessons]
    rarity = rarity_in(sentences)
    owners = fit(sentences, rarity, np.array(targets, np.float32), each_alone)
    learned = {}
    for skill, owner in zip(skills, owners.T, strict=True):
        names = (OTHER, *declared(skill, language)["guesses"])
        own = [index for index, lesson in enumerate(lessons) if lesson.skill == skill]
        allowed = [[name in lessons[index].guesses for name in names] for index in own]
        its_sentences = [sentences[index] for index in own]
        choice = fit(its_sentences, rarity, np.array(allowed, np.float32), one_of_them)
        learned[skill] = _rounded(names, np.column_stack([owner, choice]))
    return learned


def _target(lesson: Lesson, skill: str) -> float:
    if skill in lesson.silent_on:
        return 0
    return lesson.weight * (OWN_WEIGHT if lesson.skill == skill else -1)


def _rounded(names: tuple[str, ...], weights: Floats) -> Weights:
    steps = np.clip(np.round(weights[:-1] / WEIGHT_STEP), -127, 127).astype(np.int8)
    return Weights(names, steps * (np.abs(steps) >= LEAST_STEPS), weights[-1])
