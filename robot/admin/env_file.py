"""Keeping a key where the shell and the service both find it."""

from pathlib import Path

from dotenv import set_key

from robot.core.errors import RobotError
from robot.core.folders import user_settings_file
from robot.core.secrets import secret


def save_key(key: str, name: str = "OPENAI_API_KEY") -> Path:
    """In the .env beside the settings, whose other lines stay. Only its owner can read it."""
    path = user_settings_file().with_name(".env")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.chmod(0o600)
        set_key(path, name, key, encoding="utf-8")
    except UnicodeDecodeError:
        raise RobotError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise RobotError(f"Cannot write {path}: {error.strerror}. Check its owner.") from None
    if secret(name) != key:
        raise RobotError(
            f"The key is in {path}, but {name} in this shell or in ./.env overrides it. "
            "Remove that one."
        )
    return path
