"""The quick first pass of a search: from the whole store down to a few hundred items."""

from dataclasses import dataclass
from datetime import timedelta
from sqlite3 import Connection

import numpy as np
from numpy.typing import NDArray

from robot.skills.memory.search.query import Query
from robot.skills.memory.storage import vectors
from robot.skills.memory.storage.embedder import Vector
from robot.skills.memory.text.periods import Period
from robot.skills.memory.text.words import phrase

BY_WORDS = 40
BY_MEANING = 60
BY_DATE = 400  # shared among the periods
NEAR_DATE = 40
FACTS = 10
REACH = 2  # how many messages on each side are read with one that matches
NEWEST_PER_WORD = 20_000  # a commoner word tells little, and must not slow the search
TOLD_WITHIN = timedelta(days=8)  # people speak of a day shortly before it or after it

Numbers = NDArray[np.int64]


@dataclass(frozen=True)
class Candidates:
    numbers: list[int]
    holds: NDArray[np.bool_]  # [term, number]; the terms are the query's words, then its names
    rarity: Vector  # of each term


def gather(db: Connection, query: Query, meaning: Vector | None) -> Candidates:
    terms = query.words + query.speakers
    size = db.execute("SELECT coalesce(max(number), 0) + 2 FROM items").fetchone()[0]
    holds = np.zeros((len(terms), size), np.bool_)
    for row, term in zip(holds, terms, strict=True):
        newest = "SELECT rowid AS number FROM words(?) ORDER BY rowid DESC LIMIT ?"
        row[_numbers(db, newest, f"recallable: {phrase(term)}", NEWEST_PER_WORD)] = True
    # The floor keeps a young store from taking its every word for a common one.
    counts = np.count_nonzero(holds, axis=1)
    rarity = np.log(max(size, 200) / (counts + 1) + 1).astype(np.float32)

    by_words = np.zeros(size, np.float32)
    for row, weight in zip(holds, rarity / rarity.sum(), strict=True):
        by_words += (row + np.float32(0.5) * (row | np.roll(row, 1) | np.roll(row, -1))) * weight
    either = (by_words / 3).astype(np.float32)
    if meaning is not None:
        either += vectors.rough_likeness(db, meaning, size)

    def best_of(numbers: Numbers, limit: int) -> Numbers:
        return numbers[_best(either[numbers], limit)]

    matches = np.concatenate([_best(by_words, BY_WORDS, 0), _best(either, BY_MEANING, 0)])
    best = [matches + step for step in range(-REACH, REACH + 1)]
    facts = _numbers(db, "SELECT number FROM items WHERE kind = 'fact' AND NOT outdated")
    best.append(best_of(facts, FACTS))
    for period in query.periods:
        near = Period(period.start - TOLD_WITHIN, period.end + TOLD_WITHIN)
        best.append(best_of(_said_in(db, period), BY_DATE // len(query.periods)))
        best.append(best_of(_said_in(db, near), NEAR_DATE))
    return Candidates(np.unique(np.concatenate(best)).tolist(), holds, rarity)


def _said_in(db: Connection, period: Period) -> Numbers:
    return _numbers(
        db,
        "SELECT number FROM items"
        " WHERE kind = 'message' AND epoch_s >= ? AND epoch_s < ? AND recallable",
        period.start.timestamp(),
        period.end.timestamp(),
    )


def _numbers(db: Connection, query: str, *values: object) -> Numbers:
    """One text for all the rows, since a Python object for each would cost most of a search."""
    (joined,) = db.execute(f"SELECT group_concat(number) FROM ({query})", values).fetchone()
    return np.fromstring(joined or "", np.int64, sep=",")


def _best(scores: Vector, limit: int, above: float = -np.inf) -> Numbers:
    """The places of the highest scores. Among equals, the later ones."""
    places = np.flatnonzero(scores > above)
    if len(places) <= limit:
        return places
    return places[np.argpartition(scores[places] + places * 1e-12, -limit)[-limit:]]
