"""A linear classifier on hashed n-grams. `python -m training` makes its weights.

Each skill is scored by itself, so removing one does not raise the score of another.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from robot.core.skill_folders import SKILLS
from robot.language import Locale

BUCKETS = 2**16
WEIGHT_STEP = 1 / 8  # weights are stored as whole numbers of this

Features = NDArray[np.intp]

_WORD = re.compile(r"\w+|[%+*/=×÷^$]")


def features(locale: Locale, sentence: str) -> Features:
    """The buckets of its runs of letters and of words. All numbers look alike."""
    language = locale.data("guessing")
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", sentence).casefold())
    words = ["<", *_WORD.findall(re.sub(language["number"], " 0 ", plain)), ">"]
    spaced = locale.data("grammar")["spaces_between_words"] == "yes"
    line = (" " if spaced else "").join(words)
    grams = [line[i : i + n] for n in map(int, language["runs"]) for i in range(len(line) - n + 1)]
    if spaced:
        grams += [f"{word}|{copy}" for word in words for copy in "ab"]  # a word counts double
        grams += map("|".join, pairwise(words))
    return np.array(sorted({crc32(gram.encode()) % BUCKETS for gram in grams}), np.intp)


def weights_file(skill: str, language: str) -> Path:
    return SKILLS / skill / language / "guesses.npz"


@dataclass(frozen=True)
class Weights:
    """Column 0 says whether a request is the skill's. The others choose among `guesses`."""

    guesses: tuple[str, ...]
    steps: NDArray[np.int8]  # a row for each bucket
    bias: NDArray[np.float32]

    @classmethod
    def load(cls, file: Path) -> "Weights":
        with np.load(file) as stored:
            steps = np.ascontiguousarray(stored["steps"])
            return cls(tuple(stored["guesses"].tolist()), steps, stored["bias"])

    def save(self, file: Path) -> None:
        steps = np.asfortranarray(self.steps)  # columns compress better than rows
        np.savez_compressed(file, guesses=self.guesses, steps=steps, bias=self.bias)

    def chances(self, found: Features) -> tuple[float, dict[str, float]]:
        """That the request is this skill's; and if so, that it is each guess."""
        scores = self.steps[found].sum(axis=0) * WEIGHT_STEP / np.sqrt(len(found)) + self.bias
        odds = np.exp(scores[1:] - scores[1:].max())
        shares = dict(zip(self.guesses, (odds / odds.sum()).tolist(), strict=True))
        return float(1 / (1 + np.exp(-scores[0]))), shares
