"""How an extra is added to this very installation."""

import sys
from importlib.util import find_spec
from pathlib import Path


def install_command(extra: str) -> list[str]:
    setup = Path(sys.prefix).with_name("scripts") / "setup"
    if setup.is_file() and Path(sys.prefix, "stamp").is_file():
        return [str(setup), extra]
    requirement = f"pantilt-robot[{extra}]"  # met by the installed robot, so only the extra is new
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip", "install", requirement]
    return ["uv", "pip", "install", "--python", sys.executable, requirement]
