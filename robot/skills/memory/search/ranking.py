"""Ranks items by their words, meaning, speaker and date, and by the messages around them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from robot.skills.memory.search import candidates
from robot.skills.memory.search.query import Query
from robot.skills.memory.storage import vectors
from robot.skills.memory.storage.embedder import Vector
from robot.skills.memory.storage.file import StoreFile
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.meanings import Meanings
from robot.skills.memory.storage.tables import AMONG, listed, select, speakers
from robot.skills.memory.text.periods import Dated, Period

DatesIn = Callable[[str, datetime], Dated]

# What each sign adds to an item's score, as fitted on conversations with known answers and rounded.
WEIGHTS = {
    "words": 2.0,  # the share of the query's words that it holds, the rarer counting for more
    "words_around": 3.5,  # the share that it and its neighbours hold between them
    "words_of_question": 1.2,  # the share in the question that it answers
    "meaning": 4.0,
    "meaning_around": 4.5,  # the best among it and its neighbours
    "meaning_of_question": 2.2,
    "meaning_of_reply": 1.0,
    "speaker": 2.7,  # said by someone whom the query names
    "mention": 0.7,  # holds that name
    "in_period": 2.5,
    "soon_after": 2.0,  # said in the period, or in the days after it
    "question": -0.5,
    "length": 0.3,
    "fact": 1.5,
}
UNRELATED = 0.15  # the usual likeness of two sentences that have nothing in common
SAME_TALK_S = 1800  # a longer pause ends a conversation
MOST_REREAD = 30  # messages from outside a period that are read for the dates they speak of


@dataclass(frozen=True)
class Hit:
    item: Item
    coverage: float  # the share of the query's words that it holds, with the question it answers
    likeness: float  # the cosine of its meaning, or its question's, with the query's
    in_period: bool  # said in a period of the query, or said of it

    @property
    def holds_every_word(self) -> bool:
        return self.coverage > 0.999


def search(file: StoreFile, meanings: Meanings, dated: Dated, dates_in: DatesIn) -> list[Hit]:
    """Best first."""
    with file.read() as db:
        query = Query.of(dated, speakers(db))
    meaning = meanings.of_query(query.topic) if query.words else None
    with file.read() as db:
        found = candidates.gather(db, query, meaning)
        items = select(db, f"number {AMONG} AND recallable AND NOT outdated", listed(found.numbers))
        likeness = vectors.likeness(db, items, meaning) if meaning is not None else {}
    if not items:
        return []
    pool = _Pool(items)
    holds = found.holds[:, pool.numbers].astype(np.float32)
    signs = _of_words(pool, query, holds, found.rarity)
    # Until an item is indexed, its words stand in for its meaning.
    known = np.array([likeness.get(number, np.nan) for number in items], np.float32)
    signs |= _of_meaning(pool, np.where(np.isnan(known), signs["words"] / 2, known - UNRELATED))
    signs |= _of_items(pool, query)
    signs |= _of_dates(pool, query.periods, _score(signs), dates_in)

    holds[len(query.words) :] += signs["speaker"]
    coverage = _share(holds + pool.question(holds), found.rarity)
    alike = np.maximum(known := np.nan_to_num(known), pool.question(known))
    alike *= pool.each(lambda item: item.kind is not ItemKind.PROFILE)  # a bare date means nothing
    wanted = (coverage > 0) & (signs["words_around"] > 0) | (alike > UNRELATED)
    best_first = np.lexsort((-pool.times, -_score(signs)))
    return [
        Hit(pool.items[at], float(coverage[at]), float(alike[at]), bool(signs["in_period"][at]))
        for at in best_first[np.logical_or(wanted, signs["in_period"])[best_first]]
    ]


class _Pool:
    """The items in the running. Each sign is an array with a value for every one of them."""

    def __init__(self, items: dict[int, Item]) -> None:
        self.items = list(items.values())
        self.numbers = np.array(list(items))
        self.times = np.array([item.time.timestamp() for item in self.items])
        self.spoken = self.each(lambda item: item.kind is ItemKind.MESSAGE)
        self._answers = self.beside(self.each(_asks), -1)

    def each(self, measure: Callable[[Item], float]) -> Vector:
        return np.array([measure(item) for item in self.items], np.float32)

    def beside(self, values: Vector, step: int) -> Vector:
        """The value of the message `step` later in the same conversation; 0 if there is none."""
        order = np.argsort(self.numbers)
        other = order[np.searchsorted(self.numbers, self.numbers + step, sorter=order) % len(order)]
        there = self.numbers[other] == self.numbers + step
        there &= abs(self.times[other] - self.times) < SAME_TALK_S
        moved: Vector = values[..., other] * there * self.spoken * self.spoken[other]
        return moved

    def around(self, values: Vector) -> Vector:
        """The highest value within reach of each item."""
        steps = [step for step in range(-candidates.REACH, candidates.REACH + 1) if step]
        highest: Vector = np.max([values, *(self.beside(values, step) for step in steps)], axis=0)
        return highest

    def question(self, values: Vector) -> Vector:
        """The value of the question that each message answers."""
        return self.beside(values, -1) * self._answers


def _asks(item: Item) -> bool:
    return "?" in item.text or "？" in item.text


def _score(signs: dict[str, Vector]) -> Vector:
    total: Vector = np.sum([WEIGHTS[name] * values for name, values in signs.items()], axis=0)
    return total


def _share(holds: Vector, rarity: Vector) -> Vector:
    share: Vector = np.einsum("i,ij", rarity / rarity.sum(), holds.clip(0, 1))
    return share


def _of_words(pool: _Pool, query: Query, holds: Vector, rarity: Vector) -> dict[str, Vector]:
    words, names = np.split(holds, [len(query.words)])
    rarity = rarity[: len(words)]
    return {
        "words": _share(words, rarity),
        "words_around": _share(pool.around(words), rarity),
        "words_of_question": _share(pool.question(words), rarity),
        "mention": names.max(axis=0, initial=0),
    }


def _of_meaning(pool: _Pool, meaning: Vector) -> dict[str, Vector]:
    return {
        "meaning": meaning,
        "meaning_around": pool.around(meaning),
        "meaning_of_question": pool.question(meaning),
        "meaning_of_reply": pool.beside(meaning, 1),
    }


def _of_items(pool: _Pool, query: Query) -> dict[str, Vector]:
    return {
        "speaker": pool.each(lambda item: item.speaker in query.speakers),
        "question": pool.each(lambda item: item.text.endswith(("?", "？"))),
        "length": np.log(pool.each(lambda item: min(len(item.text), 300) + 10)),
        "fact": 1 - pool.spoken,
    }


def _of_dates(
    pool: _Pool, periods: tuple[Period, ...], scores: Vector, dates_in: DatesIn
) -> dict[str, Vector]:
    inside, near, after = np.zeros((3, len(pool.items)), np.bool_)
    margin_s = candidates.TOLD_WITHIN.total_seconds()
    for period in periods:
        from_start, from_end = (pool.times - end.timestamp() for end in (period.start, period.end))
        inside |= (from_start >= 0) & (from_end < 0)
        after |= (from_start >= 0) & (from_end < margin_s)
        near |= (from_start >= -margin_s) & (from_end < margin_s)
    # "I had pasta yesterday" belongs to the day before it was said, too.
    outside = (at for at in np.argsort(-scores) if near[at] and not inside[at])
    for at in [at for at in outside if pool.items[at].role == "user"][:MOST_REREAD]:
        told = dates_in(pool.items[at].text, pool.items[at].time).periods
        inside[at] = any(one.is_part_of(period) for one in told for period in periods)
    return {"in_period": inside.astype(np.float32), "soon_after": after.astype(np.float32)}
