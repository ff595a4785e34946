"""Keys and tokens. They never come from `config.toml`, and never reach a log."""

import logging
import os
import re
from difflib import get_close_matches
from functools import cache
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from robot.core.errors import UsageError
from robot.core.folders import user_settings_file
from robot.core.text_file import read_small

log = logging.getLogger(__name__)

MAX_LINE_CHARS = 8192

_NAMES = (
    *("OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_API_BASE", "STT_API_KEY", "TTS_API_KEY"),
    *("WEB_TOKEN", "HOME_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"),
    *("OPENAI_API_KEY_SERVER", "HOME_TOKEN_SERVER"),
    *("SALESFORCE_CLIENT_ID", "SALESFORCE_CLIENT_SECRET"),
)
_handed_out: set[str] = set()
_SHORTEST_KEY = 8  # a local server's placeholder, such as "x", is no secret and matches anything


def secret(name: str) -> str:
    """From the environment, a `.env` file here or beside the settings, or a systemd credential."""
    value = unhidden(name)
    if not (value.isascii() and value.isprintable()):
        raise UsageError(f"{name} holds a character that no key has. Copy the key again.")
    if len(value) >= _SHORTEST_KEY:
        _handed_out.add(value)
    return value


def unhidden(name: str) -> str:
    """What is kept among the secrets but is none, so that the log may show it."""
    return (os.environ.get(name) or _from_env_files(name) or _from_credential(name)).strip()


def is_overridden(name: str) -> bool:
    """Whether a line for it in the .env beside the settings would count for nothing."""
    is_beside = Path.cwd() == user_settings_file().parent.resolve()
    return bool(os.environ.get(name) or (not is_beside and _from_env_file(Path(".env"), name)))


def redact(text: str) -> str:
    """Blank out every secret that this process has read."""
    for value in sorted(_handed_out, key=len, reverse=True):
        text = text.replace(value, "[secret]")
    return text


def _from_env_files(name: str) -> str:
    beside = user_settings_file().with_name(".env")
    return _from_env_file(Path(".env"), name) or _from_env_file(beside, name)


def _from_env_file(path: Path, name: str) -> str:
    if not os.path.isfile(path):  # noqa: PTH113 (Path raises in a folder that is not ours)
        return ""
    return _values(path.absolute(), read_small(path)).get(plain_name(name), "")


@cache  # so that a bad line is reported once, and not for every key
def _values(path: Path, text: str) -> dict[str, str]:
    if max(map(len, text.split("\n"))) > MAX_LINE_CHARS:  # dotenv takes a line's square in time
        raise UsageError(f"{path} has a line of over {MAX_LINE_CHARS} characters. Remove it.")
    values: dict[str, str] = {}
    for key, value, (written, line), unreadable in parse_stream(StringIO(text)):
        line += written.removesuffix(written.lstrip()).count("\n")  # it counts from blank lines
        # The line itself is never shown, since it may hold a key.
        name = plain_name(key or "")
        if unreadable or (key and (value is None or not re.fullmatch(r"\w+", name, re.ASCII))):
            advice = "Write it as NAME=value, with any quotes in pairs."
        elif name.startswith("ROBOT_"):
            advice = "Settings belong in config.toml."
        else:
            values |= {name: value} if value else {}
            if name not in _NAMES and (close := get_close_matches(name, _NAMES, 1, cutoff=0.83)):
                log.warning("Line %d of %s names no key. Did you mean %s?", line, path, *close)
            continue
        log.warning("Skipped line %d of %s. %s", line, path, advice)
    return values


def plain_name(name: str) -> str:
    return re.sub("[-.]", "_", name.upper())


def _from_credential(name: str) -> str:
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    return read_small(path) if folder and (path := Path(folder, name)).is_file() else ""
