"""Failures that a person can mend. Each message gives the cause and the cure, in one line."""

import shlex
from importlib.util import find_spec

from robot.core.extras import install_command


class RobotError(Exception):
    """Printed without a traceback; the command exits 1."""


class UsageError(RobotError):
    """A wrong setting or argument. The command exits 2, and systemd does not restart it."""


class ToolError(RobotError):
    """A tool refuses or fails. The message is spoken, or goes back to the model as data."""


def require_extra(module: str, extra: str) -> None:
    """Raise, with the command that installs it, unless an optional package is present."""
    if find_spec(module) is None:
        command = shlex.join(install_command(extra))
        raise RobotError(f"The '{extra}' extra is not installed. Run `{command}`, and restart.")
