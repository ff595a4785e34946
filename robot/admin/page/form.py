"""The form, from the settings' own schema."""

import re
from dataclasses import asdict
from datetime import time
from itertools import groupby
from typing import Any, Literal, get_args, get_origin

from robot.admin.page.choices import Choice, choices
from robot.admin.page.devices import SIDES
from robot.admin.page.files import SettingsFiles
from robot.admin.server_keys import keyed_servers
from robot.core.answers import Json
from robot.core.server_key import stored_key
from robot.core.settings import Settings
from robot.core.settings.on_page import Shown, shown_settings
from robot.language import Locale

MAX_CHARS = 200
MAX_KEY_CHARS = 2000

_KINDS: dict[object, str] = {bool: "switch", float: "number", tuple[time, ...]: "hours"}


def form(files: SettingsFiles, locale: Locale) -> list[Json]:
    """A group of fields for each table."""
    settings, fixed = files.load(), files.fixed(shown_settings(), locale)
    return [
        {
            "table": table,
            "title": table_words(table, locale)["title"],
            "fields": [_field(shown, settings, fixed, locale) for shown in fields],
        }
        for table, fields in groupby(shown_settings().values(), lambda shown: shown.table)
    ]


def table_words(table: str, locale: Locale) -> Any:
    return locale.data("settings")["tables"].get(table or "top") or locale.of(table)["settings"]


def field_words(shown: Shown, locale: Locale) -> Any:
    return table_words(shown.table, locale)[shown.name.rpartition(".")[2]]


def as_shown(shown: Shown, settings: Settings) -> Any:
    """As JSON, and with no password that an address may hold."""
    value = shown.value(settings)
    if isinstance(value, tuple):
        return [f"{hour:%H:%M}" for hour in value]
    return re.sub("//[^/]*@", "//", value) if shown.key else value


def limits(shown: Shown) -> Json:
    marks, bounds = shown.field.metadata, {"min": "ge", "max": "le"}.items()
    return {end: getattr(mark, b) for end, b in bounds for mark in marks if hasattr(mark, b)}


def _field(shown: Shown, settings: Settings, fixed: dict[str, str], locale: Locale) -> Json:
    words, value = field_words(shown, locale), as_shown(shown, settings)
    field = {
        "name": shown.name,
        "kind": _KINDS.get(shown.field.annotation, "text"),
        "label": words["label"],
        "help": words.get("help", ""),
        "value": value,
        "fixed": fixed.get(shown.name, ""),
        **limits(shown),
    }
    if shown.name in SIDES:
        field |= {"kind": "device", "side": SIDES[shown.name]}
    elif offered := _offered(shown, settings, locale):
        if value not in [choice.value for choice in offered]:  # written by hand: it may stay
            offered.append(Choice(value, value))
        field |= {"kind": "choice", "choices": list(map(asdict, offered))}
    if shown.key:
        url = keyed_servers(settings)[shown.name].url
        stored = bool(url and stored_key(shown.key, url, in_use=url))
        field |= {"kind": "server", "key": {"label": words["key"], "stored": stored}}
    return field


def _offered(shown: Shown, settings: Settings, locale: Locale) -> list[Choice]:
    if get_origin(kind := shown.field.annotation) is Literal:
        return [Choice(value, field_words(shown, locale)[value]) for value in get_args(kind)]
    return choices(shown.name, settings, locale)
