"""Memory files: the JSON Lines of `memory export`, profiles.json and chat_history_YYYYMMDD.json.

A file's content decides its format, so its name does not matter.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, tzinfo
from hashlib import sha256
from typing import Any

from robot.core.answers import Json
from robot.skills.memory.profiles import MAX_NAME_CHARS
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.text.words import plain

MAX_TEXT_CHARS = 100_000
YEARS = range(1900, 2200)

_ROLES = ("user", "assistant")
_UNSPOKEN_ROLES = ("system", "developer", "function", "tool")
# Stricter than `fromisoformat`, which reads 21.53 as 21:00, and 2023-07-03+09:00 as nine o'clock.
_TIME = re.compile(
    r"""(?: (?P<date>\d{4}[-/.年]\d\d?[-/.月]\d\d?)日? | (?P<compact>\d{8}) )
    (?: (?:[ t_]+|,\ |(?<=日))
        (?P<clock> \d\d?(?P<mark>[:.])\d\d(?:(?P=mark)\d\d)? | \d{4}(?:\d\d)? | \d\d?$
                 | \d\d?時(?:\d\d?分(?:\d\d?秒)?)? )
        (?P<fraction> (?:(?<=[:.]\d\d[:.]\d\d)|(?<=\d{6})) [.,]\d+ )?
        (?:\ ?(?P<half>[ap])\.?m\.?)?
        \ ?(?: (?P<utc>z|utc|gmt) | (?P<offset>[+-]\d\d(?::?[0-5]\d(?::\d\d)?)?) )?
    )?""",
    re.VERBOSE | re.ASCII,
)


class BadRecord(ValueError):
    def __init__(self, record: object, problem: str) -> None:
        super().__init__(problem)
        self.record = record


def as_record(item: Item) -> Json:
    record: Json = {"kind": item.kind, "id": item.id, "time": item.time.isoformat()}
    if item.kind is ItemKind.PROFILE:
        return record | {"name": item.speaker, "birthday": item.text}
    record |= {"role": item.role} if item.kind is ItemKind.MESSAGE else {}
    record |= {"speaker": item.speaker} if item.speaker else {}
    record |= {"outdated": True} if item.outdated else {}
    return record | {"text": item.text} | ({} if item.recallable else {"recallable": False})


class Reader:
    """Turns the JSON values of one file into items."""

    def __init__(self, zone: tzinfo, saved: datetime) -> None:
        self._zone = zone
        self._saved = saved  # the time of a profile that has none
        self._seen: Counter[str] = Counter()

    def items(self, value: Any) -> Iterator[Item]:
        for record in value if isinstance(value, list) else [value]:
            fields = _Fields(record)
            if all(isinstance(entry, dict) for entry in record.values()):
                yield from (self._profile(name, _Fields(entry)) for name, entry in record.items())
            elif "kind" not in fields and "messages" in fields:
                yield from self._chat(fields)
            elif "kind" in fields or "text" in fields:
                yield self._item(fields)
            else:
                raise BadRecord(
                    record, 'expected "kind", or "messages", or names that each have a "birthday"'
                )

    def _item(self, fields: "_Fields") -> Item:
        kind = ItemKind(
            fields.choice("kind", tuple(ItemKind)) if "kind" in fields else ItemKind.MESSAGE
        )
        if kind is ItemKind.PROFILE:
            return self._profile(fields.text("name"), fields)
        time, text = fields.time("time"), fields.text("text", MAX_TEXT_CHARS)
        role = fields.choice("role", _ROLES) if kind is ItemKind.MESSAGE else "user"
        speaker = fields.text("speaker", default="").strip()
        recallable = "recallable" not in fields or fields.flag("recallable")
        id = fields.text("id", default="") or self._id(kind, time.isoformat(), role, speaker, text)
        outdated = kind is ItemKind.FACT and "outdated" in fields and fields.flag("outdated")
        return Item(kind, self._local(time), text, speaker, role, recallable, id, outdated=outdated)

    def _profile(self, name: str, fields: "_Fields") -> Item:
        name = " ".join(fields.checked("name", name, MAX_NAME_CHARS).split())
        birthday = fields.text("birthday").strip()
        if not (name and birthday):
            raise BadRecord(fields.record, "a profile needs a name and a birthday")
        time = self._local(fields.time("time")) if "time" in fields else self._saved
        id = fields.text("id", default="") or self._id(ItemKind.PROFILE, name, birthday)
        return Item(ItemKind.PROFILE, time, birthday, name, id=id)

    def _chat(self, fields: "_Fields") -> Iterator[Item]:
        time = fields.time("datetime")
        if not isinstance(messages := fields.get("messages"), list):
            raise BadRecord(fields.record, '"messages" should be a list')
        for message in map(_Fields, messages):
            role = message.choice("role", _ROLES + _UNSPOKEN_ROLES)
            only_calls = role == "assistant" and "content" not in message
            if role in _ROLES and not only_calls:
                text = message.text("content", MAX_TEXT_CHARS)
                # By the day alone, since a day's file is saved again with a later time as it grows.
                id = self._id(time.date().isoformat(), role, text)
                yield Item(ItemKind.MESSAGE, self._local(time), text, role=role, id=id)

    def _id(self, *content: str) -> str:
        """The same at every import, yet different for a sentence that was said twice."""
        digest = sha256(json.dumps(content).encode()).hexdigest()[:20]
        self._seen[digest] += 1
        return digest if self._seen[digest] == 1 else f"{digest}-{self._seen[digest]}"

    def _local(self, time: datetime) -> datetime:
        return time if time.tzinfo else time.replace(tzinfo=self._zone)


class _Fields(dict[str, Any]):
    """One JSON object, with its keys in lower case and without its nulls."""

    def __init__(self, record: Any) -> None:
        if not isinstance(record, dict):
            raise BadRecord(record, f"expected an object in braces, not {_shown(record)}")
        super().__init__((k.strip().lower(), v) for k, v in record.items() if v is not None)
        self.record = record

    def text(self, key: str, limit: int = MAX_NAME_CHARS, default: str | None = None) -> str:
        if (value := self.get(key, default)) is None:
            raise BadRecord(self.record, f'"{key}" is missing')
        return self.checked(key, str(value) if type(value) is int else value, limit)

    def checked(self, key: str, value: object, limit: int) -> str:
        if not isinstance(value, str) or re.search("[\ud800-\udfff]", value):
            raise self._wrong(key, "text", value)
        if len(value) > limit:
            raise BadRecord(self.record, f'"{key}" is longer than {limit:,} characters')
        return value

    def choice(self, key: str, options: tuple[str, ...]) -> str:
        if (value := self.text(key).strip().lower()) not in options:
            raise self._wrong(key, " or ".join(options), self[key])
        return value

    def flag(self, key: str) -> bool:
        if (value := str(self[key]).strip().lower()) not in ("true", "false", "1", "0"):
            raise self._wrong(key, "true or false", self[key])
        return value in ("true", "1")

    def time(self, key: str) -> datetime:
        """Only with the year first, since 7/3/2023 is two different days."""
        parts = _TIME.fullmatch(plain(self.text(key)))
        with suppress(ValueError):
            if parts and (time := datetime.fromisoformat(_as_iso(parts))).year in YEARS:
                return time
        raise self._wrong(key, "a time such as 2023-07-03 21:53:02", self[key])

    def _wrong(self, key: str, expected: str, value: object) -> BadRecord:
        return BadRecord(self.record, f'"{key}" should be {expected}, not {_shown(value)}')


def _as_iso(parts: re.Match[str]) -> str:
    day = parts["compact"] or "{}{:0>2}{:0>2}".format(*re.findall(r"\d+", parts["date"]))
    hour, minute, second, *_ = *map(int, re.findall(r"\d\d?", parts["clock"] or "")), 0, 0, 0
    if parts["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (parts["half"] == "p")
    zone = "Z" if parts["utc"] else parts["offset"] or ""
    return f"{day}T{hour:02}{minute:02}{second:02}{parts['fraction'] or ''}{zone}"


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= 40 else text[:40] + "…"
