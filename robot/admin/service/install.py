"""Installing and removing the service, as commands that can be shown before they are run."""

import getpass
import grp
import os
import sys
from pathlib import Path

from robot.admin.service import systemd
from robot.admin.service.systemd import Command, as_owner, as_root, systemctl, unit_file
from robot.admin.service.unit import DEVICE_GROUPS, KEY, NAME, Account, Kind
from robot.app.lock import holder
from robot.core.errors import RobotError, UsageError
from robot.core.folders import user_settings_file
from robot.core.secrets import secret
from robot.core.settings import Settings

_FOLDER_VARIABLES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
_OUR_VARIABLES = (
    *("ROBOT_", "OPENAI_", "SLACK_", "SALESFORCE_", "MCP_", "STT_", "TTS_"),
    *("WEB_TOKEN", "HOME_TOKEN"),
)


def refuse_sudo() -> None:
    if os.geteuid() == 0 and os.environ.get("SUDO_USER", "root") != "root":
        raise UsageError(
            "Run this without sudo, so that the service shares your settings and memory. "
            "It calls sudo itself where it must."
        )


def this_account(config: Path | None) -> Account:
    """Such that the service reads the same files as `robot run` would, here and now."""
    here = Path.cwd()
    matters = config or any((here / name).exists() for name in ("config.toml", ".env"))
    groups = {group.gr_name for group in grp.getgrall()}  # an unknown one would stop the unit
    return Account(
        user=getpass.getuser(),
        home=Path.home(),
        programs=Path(sys.executable).parent,
        folder=here if matters else Path.home(),
        key_file=_key_file(),
        groups=tuple(name for name in DEVICE_GROUPS if name in groups),
        config=config.absolute() if config else None,
        environment={name: os.environ[name] for name in _FOLDER_VARIABLES if os.environ.get(name)},
    )


def unseen_variables() -> list[str]:
    """What this shell tells the robot, and the service will not."""
    return sorted(name for name in os.environ if name.startswith(_OUR_VARIABLES) and name != KEY)


def installation(kind: Kind, text: str) -> list[Command]:
    others = [other for other in systemd.installed_kinds() if other is not kind]
    commands = [command for other in others for command in _removal(other)]
    if os.environ.get(KEY):  # the service reads a .env file for itself
        commands.append(Command(_writing(_key_file(), "600"), secret(KEY)))
    if kind is Kind.USER and not systemd.lingers():
        commands.append(as_root("loginctl", "enable-linger", getpass.getuser()))
    return [
        *commands,
        as_owner(kind, *_writing(unit_file(kind), "644"), stdin=text),
        systemctl(kind, "daemon-reload"),
        systemctl(kind, "enable", NAME),
        systemctl(kind, "restart", NAME),
    ]


def uninstallation() -> list[Command]:
    commands = [command for kind in systemd.installed_kinds() for command in _removal(kind)]
    return [*commands, Command(("rm", str(_key_file())))] if _key_file().exists() else commands


def require_startable(kind: Kind, settings: Settings) -> None:
    """Raise before anything is written."""
    ours = {systemd.properties(k).get("MainPID") for k in {kind, *systemd.installed_kinds()}}
    if (pid := holder(settings)) and str(pid) not in ours:
        raise RobotError(f"The robot is running outside the service, as process {pid}. Stop it.")


def _removal(kind: Kind) -> list[Command]:
    return [
        systemctl(kind, "disable", "--now", NAME),
        as_owner(kind, "rm", str(unit_file(kind))),
        systemctl(kind, "daemon-reload"),
    ]


def _writing(path: Path, mode: str) -> tuple[str, ...]:
    return "install", "-D", "-m", mode, "/dev/stdin", str(path)


def _key_file() -> Path:
    return user_settings_file().with_name(KEY)
