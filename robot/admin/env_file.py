"""Keeping a key where the shell and the service both find it."""

from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from robot.admin.settings_file import BOM
from robot.core.errors import RobotError
from robot.core.files import write_whole
from robot.core.folders import user_settings_file
from robot.core.secrets import plain_name, secret
from robot.core.text_file import MAX_KIB


def env_file() -> Path:
    return user_settings_file().with_name(".env")


def save_key(key: str, name: str = "OPENAI_API_KEY") -> Path:
    write_secret(name, key)
    if secret(name) != key:
        raise RobotError(
            f"The key is in {env_file()}, but {name} in this shell or in ./.env overrides it. "
            "Remove that one."
        )
    return env_file()


def write_secret(name: str, value: str) -> None:
    """An empty value removes it. The other lines stay, and only the owner can read the file."""
    path = env_file()
    try:
        original = path.read_bytes().decode() if path.exists() else ""
        text = _edited(original, name, value)
        if len(text.encode()) > MAX_KIB * 1024:
            raise RobotError(f"{path} would be over {MAX_KIB} KiB. Remove the keys of old servers.")
        if text != original:
            write_whole(path, text)
    except UnicodeDecodeError:
        raise RobotError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise RobotError(f"Cannot write {path}: {error.strerror}. Check its owner.") from None


def _edited(original: str, name: str, value: str) -> str:
    """dotenv's `set_key` would miss the name in lower case, and lose a key's backslash."""
    end = "\r\n" if "\r\n" in original else "\n"
    escaped = value.replace("\\", "\\\\").replace("'", "\\'")
    line, text = f"{name}='{escaped}'{end}" if value else "", ""
    for key, _, (written, _), _ in parse_stream(StringIO(original.removeprefix(BOM))):
        if key and plain_name(key) == name:
            written, line = written.removesuffix(written.lstrip()) + line, ""
        text += written
    if line and text and not text.endswith("\n"):
        text += end
    return BOM * original.startswith(BOM) + text + line
