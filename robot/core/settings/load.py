"""Reading the settings: the defaults, then the files, then the environment."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from pydantic_settings import EnvSettingsSource, SettingsError

from robot.core.answers import Json
from robot.core.errors import UsageError
from robot.core.folders import user_settings_file
from robot.core.nesting import MAX_DEPTH, is_too_deep
from robot.core.settings import Settings
from robot.core.settings.problems import problem
from robot.core.text_file import read_small

# A settings file still loads after the owner has deleted the folder of one of these.
TABLES_OF_SKILLS = frozenset(
    {"home", "memory", "people", "radio", "salesforce", "timers", "weather"}
)

ENVIRONMENT = "the environment"
# Found before parsing, since tomllib's time and memory grow with the square of a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}")


def settings_files(chosen: Path | None = None) -> list[Path]:
    """The files to read, weakest first. `--config` stands in for both of the usual ones."""
    if chosen:
        return [chosen]
    usual = dict.fromkeys([user_settings_file(), Path("config.toml").absolute()])
    return [path for path in usual if os.path.exists(path)]  # noqa: PTH110 (Path can raise)


def load(paths: Sequence[Path]) -> Settings:
    layers = read_layers(paths)
    try:
        return combined(layers.values())
    except ValidationError as error:
        raise UsageError(_explain(error.errors()[-1], layers)) from None


def read_layers(paths: Sequence[Path]) -> dict[str, Json]:
    """What each source sets, weakest first."""
    return {str(path): _read(path) for path in paths} | {ENVIRONMENT: _environment()}


def combined(layers: Iterable[Json]) -> Settings:
    """Raises ValidationError."""
    merged: Json = reduce(_merge, layers, {})
    for name in TABLES_OF_SKILLS - Settings.model_fields.keys():
        merged.pop(name, None)
    return Settings.model_validate(merged)


def holds(layer: Json, name: str) -> bool:
    keys = name.split(".")
    return _depth_held(layer, keys) == len(keys)


def _read(path: Path) -> Json:
    text = read_small(path)
    too_deep = UsageError(f"{path} nests over {MAX_DEPTH} deep. Is it the right file?")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise UsageError(f"{path} is not valid TOML: {error}. {_hint(text, error)}") from None
    if is_too_deep(table):
        raise too_deep
    return _anchored(_fold_case(table, Settings, path), path.absolute().parent)


def _hint(text: str, error: ValueError) -> str:
    """A web page or a Japanese keyboard leaves characters that look right and are not."""
    if at := re.search(r"at line (\d+), column (\d+)", str(error)):
        character = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :][:1]
        if re.match(r"[^\w\x00-\x7f]", character):
            name = unicodedata.name(character, "character").lower()
            return f'Retype the {name} there in plain ASCII. Text needs "straight quotes".'
    return (
        'Text needs "straight quotes", true and false are lower case, '
        "and each key or [table] appears once."
    )


def _anchored(layer: Json, home: Path) -> Json:
    """Folders count from the file that names them, so that the service and the shell agree."""

    def whole(folder: object) -> object:
        if not isinstance(folder, str) or not folder.strip():
            return folder
        # Path.expanduser would raise for "~tools".
        return str(home / os.path.expanduser(folder.strip()))  # noqa: PTH111

    if "data_dir" in layer:
        layer["data_dir"] = whole(layer["data_dir"])
    match layer:
        case {"tools": {"folders": list(folders)}}:
            folders[:] = map(whole, folders)
    return layer


def _fold_case(table: Json, section: type[BaseModel], path: Path) -> Json:
    """Lower the names of settings, but not the names that the user chose."""
    folded: Json = {}
    for key, value in table.items():
        if (name := key.lower()) in folded:
            raise UsageError(f"{path} sets {name} twice. Keep one.")
        inner = _inner(section, name)
        folded[name] = _fold_case(value, inner, path) if inner and type(value) is dict else value
    return folded


def _inner(section: type[BaseModel], name: str) -> type[BaseModel] | None:
    default = section.model_fields[name].default if name in section.model_fields else None
    return type(default) if isinstance(default, BaseModel) else None


def _environment() -> Json:
    _refuse_misspelt_variables()
    model: Any = Settings  # the source reads only the fields, which any model has
    try:
        layer = EnvSettingsSource(model, False, env_prefix="ROBOT_", env_nested_delimiter="__")()
    except (SettingsError, RecursionError) as error:
        table = re.search(r'field "(\w+)"', str(error))
        variable = f"ROBOT_{table[1].upper()}" if table else "ROBOT_"
        raise UsageError(
            f'A {variable} variable is wrong. Write a list as JSON, such as ["a", "b"].'
        ) from None
    return _anchored(layer, Path())


def _refuse_misspelt_variables() -> None:
    """Only near misses, since ROS and Robot Framework have ROBOT_ variables too."""
    known = [name.replace(".", "__") for name in setting_names()]
    for variable in os.environ:
        prefix, _, name = variable.lower().partition("_")
        if prefix != "robot" or name.partition("__")[0] in {
            *Settings.model_fields,
            *TABLES_OF_SKILLS,
        }:
            continue
        if close := get_close_matches(name, known, n=1, cutoff=0.85):
            raise UsageError(
                f"Unknown setting {variable} in {ENVIRONMENT}. "
                f"Did you mean ROBOT_{close[0].upper()}?"
            )


def _merge(weaker: Json, stronger: Json) -> Json:
    merged = weaker | stronger
    for key in weaker.keys() & stronger.keys():
        if isinstance(weaker[key], dict) and isinstance(stronger[key], dict):
            merged[key] = _merge(weaker[key], stronger[key])
    return merged


def _explain(error: ErrorDetails, layers: dict[str, Json]) -> str:
    """One line that names the setting and its source. It leaves the value out: it may be a key."""
    keys = [key for key in error["loc"] if isinstance(key, str) and "[" not in key]
    source = max(reversed(layers), key=lambda name: _depth_held(layers[name], keys))
    name = dotted = " ".join(".".join(keys)[:80].split())  # a quoted key can hold anything
    if source == ENVIRONMENT:
        name += f" (ROBOT_{dotted.replace('.', '__').upper()})"
    if error["type"] == "extra_forbidden":
        return f"Unknown setting {name} in {source}. {_suggestion(dotted)}"
    return f"Wrong setting {name} in {source}: {problem(error)}."


def _depth_held(layer: Any, keys: list[str]) -> int:
    if not keys or not isinstance(layer, dict) or keys[0] not in layer:
        return 0
    return 1 + _depth_held(layer[keys[0]], keys[1:])


def _suggestion(name: str) -> str:
    last = name.rpartition(".")[2]
    if last.endswith(("key", "token", "password", "secret")):
        return "Keys belong in the environment or a .env file, never in config.toml."
    if last in Settings.model_fields and not _inner(Settings, last):
        return f"If you mean {last}, move its line above the first [table]."
    known = setting_names()
    misplaced = [other for other in known if other.rpartition(".")[2] == last]
    close = misplaced or get_close_matches(name, [*known, *Settings.model_fields], n=1)
    return f"Did you mean {close[0]}?" if close else "`robot init` writes a file that lists all."


def setting_names(section: type[BaseModel] = Settings, prefix: str = "") -> list[str]:
    names = []
    for name in section.model_fields:
        inner = _inner(section, name)
        names += setting_names(inner, f"{prefix}{name}.") if inner else [prefix + name]
    return names
