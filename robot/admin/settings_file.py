"""Changing a few settings in a person's file, and leaving the rest as they wrote it."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from robot.core.errors import RobotError
from robot.core.files import write_whole
from robot.core.settings.load import load
from robot.core.settings.template import template
from robot.core.text_file import MAX_KIB

BOM = "\ufeff"


def save_settings(path: Path, changes: Mapping[str, object]) -> None:
    """Set each dotted name, such as "servos.pan.trim_deg". A new file starts as the template."""
    try:
        text = _edited(_read(path), changes)
        if len(text.encode()) > MAX_KIB * 1024:
            raise RobotError(f"{path} would be over {MAX_KIB} KiB. Shorten its comments.")
        write_whole(path, text)
    except OSError as error:
        raise RobotError(
            f"Cannot write {path}: {error.strerror}. Check its permissions and the free space."
        ) from None


def _edited(original: str, changes: Mapping[str, object]) -> str:
    text = re.sub(r"\r\n?", "\n", original.removeprefix(BOM))
    for name, value in changes.items():
        keys = _as_written(tomllib.loads(text), name.split("."))
        document = tomlkit.parse(_with_a_line_for(keys, text))
        _set(document, keys, value)
        text = document.as_string()
    return BOM * original.startswith(BOM) + text.replace(
        "\n", "\r\n" if "\r\n" in original else "\n"
    )


def _read(path: Path) -> str:
    if not path.exists():
        return template()
    load([path])  # it names whatever is wrong with the file, which is then left alone
    return path.read_bytes().decode()


def _with_a_line_for(keys: Sequence[str], text: str) -> str:
    """Take the # off the setting's own line, so that it stands by its note; or add its table."""
    marks = re.finditer(rf"(?im)^# ?(?={re.escape(keys[-1])} *=)", text)
    trials = [text, *(text[: mark.start()] + text[mark.end() :] for mark in marks)]
    # Left to itself, tomlkit can put a new table's header above keys that are not its own.
    trials.append(f"{text}\n[{'.'.join(keys[:-1])}]\n{keys[-1]} = 0\n")
    for trial in trials:
        with suppress(tomllib.TOMLDecodeError):
            if _holds(tomllib.loads(trial), keys):
                return trial
    return text


def _as_written(table: Mapping[str, Any], keys: Sequence[str]) -> list[str]:
    """The keys in the letter case that the file uses."""
    if not keys:
        return []
    key = next((written for written in table if written.lower() == keys[0]), keys[0])
    return [key, *_as_written(table.get(key, {}), keys[1:])]


def _holds(table: Mapping[str, Any], keys: Sequence[str]) -> bool:
    return not keys or (keys[0] in table and _holds(table[keys[0]], keys[1:]))


def _set(table: MutableMapping[str, Any], keys: Sequence[str], value: object) -> None:
    if keys[1:] and keys[0] in table:
        _set(table[keys[0]], keys[1:], value)
    else:
        for inner in reversed(keys[1:]):
            value = {inner: value}
        table[keys[0]] = value
