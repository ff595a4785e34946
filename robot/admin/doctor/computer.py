"""The computer itself: what it is, its power, its clock, and what this user may open."""

import getpass
import grp
import os
import platform
import shutil
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from robot.admin.service.systemd import ANSWER_WITHIN_S, Command
from robot.core.errors import RobotError
from robot.core.finding import Finding, fail, ok, skip, warn
from robot.core.host import Host
from robot.core.settings import Settings

ROOT = Path("/")
CLOCK_SLACK_S = 86_400

# The bits of `vcgencmd get_throttled`.
_LOW_VOLTAGE, _TOO_HOT = 0b0001, 0b1110
_SINCE_BOOT = 16
_SET_THE_CLOCK = "Connect it to a network, or run `sudo date -s 'YYYY-MM-DD HH:MM'`."


def system() -> Finding:
    release = f"pantilt-robot {version('pantilt-robot')}, Python {platform.python_version()}"
    return ok(", ".join(filter(None, [release, platform.platform(), _board()])) + ".")


def power() -> Finding:
    if not shutil.which("vcgencmd"):
        return skip("Only a Raspberry Pi reports its supply, through vcgencmd.")
    try:
        answer = Command(("vcgencmd", "get_throttled")).run(ANSWER_WITHIN_S)
        flags = int(answer.strip().removeprefix("throttled="), 16)
    except (RobotError, ValueError):
        return warn("vcgencmd cannot read it. Run `sudo usermod -aG video $USER`, and reboot.")
    ever = flags | flags >> _SINCE_BOOT
    if ever & _LOW_VOLTAGE:
        return fail(
            f"Under-voltage {'now' if flags & _LOW_VOLTAGE else 'since this boot'}. Use the Pi's "
            "official supply, give the servos their own 5 V with a common ground, and reboot."
        )
    if ever & _TOO_HOT:
        return warn("The Pi has slowed down from heat since this boot. Fit a heat sink or a fan.")
    return ok("No under-voltage or overheating since this boot.")


def clock() -> Finding:
    now = datetime.now(UTC)
    reading = f"It says {now:%Y-%m-%d %H:%M} UTC"
    if now.timestamp() < Path(__file__).stat().st_mtime - CLOCK_SLACK_S:
        return fail(f"{reading}, which is before the robot was installed. {_SET_THE_CLOCK}")
    if Host(ROOT).clock_is_doubtful():
        return warn(
            f"{reading}, and has not synchronised since boot. If that is wrong, alarms are too, "
            f"and HTTPS fails. {_SET_THE_CLOCK}"
        )
    return ok(f"{reading}.")


def groups(settings: Settings) -> Finding:
    """A desktop login may open a device with no group, but a service at boot may not."""
    if "Raspberry Pi" not in _board():
        return skip("Only Raspberry Pi OS is known to grant its devices by these groups.")
    uses = {
        "audio": True,
        "i2c": settings.servos.backend != "none",
        "gpio": bool(settings.light.pins or settings.button.pin),
        "video": settings.camera.enabled,
    }
    wanted = [group for group in grp.getgrall() if uses.get(group.gr_name)]
    lacking = [group for group in wanted if os.geteuid() and group.gr_gid not in os.getgroups()]
    if not lacking:
        return ok(f"You have the rights of {', '.join(group.gr_name for group in wanted)}.")
    names = ",".join(group.gr_name for group in lacking)
    if all(getpass.getuser() in group.gr_mem for group in lacking):
        return fail(f"You have joined {names} since you logged in. Reboot.")
    return fail(f"You are not in {names}. Run `sudo usermod -aG {names} $USER`, and reboot.")


def _board() -> str:
    model = ROOT / "proc/device-tree/model"
    return model.read_text().rstrip("\0") if model.is_file() else ""
