"""Import and export. Every file is read and checked before the first item is stored."""

import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import each, insert
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.transfer import formats, jsonfile

_BATCH = 2000
_PAUSE_S = 0.02  # between batches, for the daemon to get a write in: SQLite keeps no queue


@dataclass
class Plan:
    """What an import would do."""

    new: list[Item] = field(default_factory=list)
    known: int = 0
    expired: int = 0  # older than `memory.keep_days` allows
    other_birthdays: list[str] = field(default_factory=list)  # names whose stored profile stays


def export(store: Store) -> Generator[Json, None, None]:
    with store.file.read() as db:
        yield from (formats.as_record(item) for _, item in each(db, "1 ORDER BY number"))


def plan_import(store: Store, paths: Sequence[Path]) -> Plan:
    plan, oldest = Plan(), store.oldest_kept()
    birthdays = {
        names.folded(profile.speaker): profile.text for profile in store.all(ItemKind.PROFILE)
    }
    texts: dict[str, str] = {}
    for path in paths:
        for line, item in _read(path, store.zone):
            known = texts[item.id] if item.id in texts else _stored_text(store, item.id)
            person = names.folded(item.speaker) if item.kind is ItemKind.PROFILE else None
            if person in birthdays and birthdays[person] != item.text:
                plan.other_birthdays.append(item.speaker)
            if person in birthdays or known == item.text:
                plan.known += 1
            elif known is not None:
                clash = f"another text has the id {item.id!r}. Change the id, or leave it out"
                raise _refusal(path, line, clash)
            elif item.kind is ItemKind.MESSAGE and oldest and item.time < oldest:
                plan.expired += 1
            else:
                texts[item.id] = item.text
                plan.new.append(item)
                birthdays |= {} if person is None else {person: item.text}
    return plan


def carry_out(store: Store, plan: Plan) -> Iterator[int]:
    """Yields the size of each batch as it is stored. Importing again finishes one cut short."""
    for start in range(0, len(plan.new), _BATCH):
        time.sleep(_PAUSE_S if start else 0)
        batch = plan.new[start : start + _BATCH]
        with store.file.write() as db:
            for item in batch:
                insert(db, item)
        yield len(batch)


def _stored_text(store: Store, id: str) -> str | None:
    with store.file.read() as db:
        row = db.execute("SELECT text FROM items WHERE id = ?", (id,)).fetchone()
    return str(row[0]) if row else None


def _read(path: Path, zone: tzinfo) -> Iterator[tuple[int, Item]]:
    """Each item, with the line on which its JSON value begins."""
    try:
        reader = formats.Reader(zone, datetime.fromtimestamp(int(path.stat().st_mtime), zone))
        for value in jsonfile.values(path):
            try:
                yield from ((value.line, item) for item in reader.items(value.data))
            except formats.BadRecord as bad:
                raise _refusal(path, value.line_of(bad.record), str(bad)) from None
    except jsonfile.BadFile as bad:
        raise _refusal(path, bad.line, str(bad)) from None
    except OSError as error:
        raise _refusal(path, None, str(error.strerror)) from None


def _refusal(path: Path, line: int | None, problem: str) -> RobotError:
    place = f"{path}, line {line}" if line else path
    return RobotError(f"{place}: {problem}. Nothing was imported.")
