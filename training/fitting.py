"""Logistic regression by averaged AdaGrad, one sentence at a time."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from robot.mind.understanding.classifier import BUCKETS, Features

EPOCHS = 6
RATE = 1.5
CAUTION = 0.05  # keeps a rare feature from leaping at its first sight
KEPT = 0.5  # of a sentence's features in each pass, so that no one word decides

Floats = NDArray[np.float32]
Slope = Callable[[Floats, Floats], Floats]  # of the loss, given the scores and the target


def each_alone(scores: Floats, target: Floats) -> Floats:
    """A target is positive for yes and negative for no. Its size is how much it counts."""
    return (1 / (1 + np.exp(-scores)) - (target > 0)) * np.abs(target)


def one_of_them(scores: Floats, allowed: Floats) -> Floats:
    """A source's label may cover several guesses, and then any of them is right."""
    odds = np.exp(scores - scores.max()) + 1e-12
    right = odds * allowed
    return odds / odds.sum() - right / right.sum()


def rarity_in(sentences: Sequence[Features]) -> Floats:
    """Inverse document frequency, with a mean of 1. A common feature learns more slowly."""
    every = np.concatenate(sentences)
    rarity = np.log(len(sentences) / (1 + np.bincount(every, minlength=BUCKETS)))
    return (rarity / rarity[every].mean()).astype(np.float32)


def fit(sentences: Sequence[Features], rarity: Floats, targets: Floats, slope: Slope) -> Floats:
    """A row of weights for each bucket, and a last row that is the bias."""
    scale = np.append(rarity, np.float32(1))
    random = np.random.default_rng(0)
    weights = np.zeros((BUCKETS + 1, targets.shape[1]), np.float32)
    squares, total = weights + CAUTION, weights.copy()
    for epoch in range(EPOCHS):
        for index in random.permutation(len(sentences)):
            found = sentences[index]
            rows = np.append(found[random.random(len(found)) < KEPT], BUCKETS)
            values = scale[rows] / (KEPT * len(found) ** 0.5)
            values[-1] = 1
            current = weights[rows]
            error = slope(values @ current, targets[index])
            if np.abs(error).max() > 0.005:
                step = np.outer(values, error)
                squares[rows] = seen = squares[rows] + step * step
                weights[rows] = current - RATE * step / np.sqrt(seen)
        total += weights * (epoch >= EPOCHS // 2)
    return total * scale[:, None] / (EPOCHS - EPOCHS // 2)
