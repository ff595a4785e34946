"""What a robot holds after a request, and whether that is what a row expects."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from robot.app.assembly import Robot
from robot.core.events import TurnFinished
from robot.core.services import Head
from robot.skills.timers.entries import Entry
from robot.skills.timers.schedule import Schedule

Expected = dict[str, Any]


@dataclass(frozen=True)
class Holdings:
    entries: list[Entry]
    listed: list[str]
    facts: list[str]
    current_facts: list[str]
    volume: int  # 0 while muted
    head: dict[str, int]

    @classmethod
    def of(cls, robot: Robot) -> "Holdings":
        pose = robot.services[Head].pose
        return cls(
            robot.services[Schedule].read(),
            _texts(robot, "lists.db", "removed_at IS NULL"),
            _texts(robot, "memory.sqlite3", "kind = 'fact'"),
            _texts(robot, "memory.sqlite3", "kind = 'fact' AND NOT outdated"),
            robot.volume.percent,
            {"pan": _sign(pose.pan), "tilt": _sign(pose.tilt)},
        )


def is_right(expect: Expected, turn: TurnFinished, before: Holdings, after: Holdings) -> bool:
    """What a row does not name must be unchanged. A row that names nothing is to be left alone."""
    reply = turn.reply.casefold()
    alternatives = (
        [each] if isinstance(each, str) else each for each in expect.get("reply_has", ())
    )
    return (
        all(any(word.casefold() in reply for word in words) for words in alternatives)
        and not any(word.casefold() in reply for word in expect.get("reply_lacks", ()))
        and expect.get("skill", turn.skill) == turn.skill
        and (not expect or turn.route == "command")
        and ("skill" not in expect or not reply.startswith(("did you mean", "もしかして")))
        and _schedule_is_right(expect, before.entries, after.entries)
        and _list_is_right(expect, before.listed, after.listed)
        and _facts_are_right(expect, before, after)
        and _volume_is_right(expect, before.volume, after.volume)
        and after.head == before.head | expect.get("head", {})
    )


def _schedule_is_right(expect: Expected, before: list[Entry], after: list[Entry]) -> bool:
    if "due" not in expect:
        return after == before
    running = [entry for entry in after if not entry.paused]
    repeating = sum(bool(entry.repeat) for entry in after)
    return (
        sorted(f"{entry.due:%Y-%m-%dT%H:%M:%S}" for entry in running) == expect["due"]
        and len(after) - len(running) == expect.get("paused", 0)
        and repeating == expect.get("repeating", repeating)
        and _hold(expect.get("labels", ()), [entry.label for entry in after])
    )


def _list_is_right(expect: Expected, before: list[str], after: list[str]) -> bool:
    if "listed" not in expect:
        return after == before
    return len(after) == len(expect["listed"]) and _hold(expect["listed"], after)


def _facts_are_right(expect: Expected, before: Holdings, after: Holdings) -> bool:
    if not expect.keys() & {"remembers", "forgets"}:
        return after.current_facts == before.current_facts
    gone = not any(_hold([word], after.facts) for word in expect.get("forgets", ()))
    return gone and _hold(expect.get("remembers", ()), after.current_facts)


def _volume_is_right(expect: Expected, before: int, after: int) -> bool:
    wanted = expect.get("volume", before)
    moved = {"up": after > before, "down": 0 < after < before, "muted": after == 0}
    return moved.get(wanted, after == wanted)


def _hold(words: list[str], texts: list[str]) -> bool:
    return all(any(word.casefold() in text.casefold() for text in texts) for word in words)


def _texts(robot: Robot, name: str, condition: str) -> list[str]:
    if not (path := robot.settings.data_folder / name).exists():
        return []
    with closing(sqlite3.connect(path)) as file:
        return [text for (text,) in file.execute(f"SELECT text FROM items WHERE {condition}")]


def _sign(angle: float) -> int:
    return (angle > 0) - (angle < 0)
