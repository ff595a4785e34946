import signal
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from robot.core.errors import RobotError, UsageError
from robot.kit.cli import chosen_file, read_settings

Rehearse = Annotated[
    bool, typer.Option("--mock", help="Try it on simulated servos. Only a --config file is saved.")
]


def calibrate(context: typer.Context, mock: Rehearse = False) -> None:
    """Find each servo's direction, centre and limits. Use the arrow keys; the result is saved."""
    from operator import attrgetter

    from robot.admin import calibrate as guide
    from robot.admin.keys import key_presses
    from robot.admin.pause import daemon_paused
    from robot.admin.settings_file import save_settings
    from robot.body.wiring import simulated_chip
    from robot.core.clocks import SystemClock
    from robot.core.folders import user_settings_file

    settings = read_settings(context)
    if settings.servos.backend == "none":
        raise UsageError('There is nothing to calibrate while servos.backend is "none".')
    if not sys.stdin.isatty():
        raise UsageError("Calibration needs a terminal, for the arrow keys. With ssh, add -t.")
    for number in (signal.SIGTERM, signal.SIGHUP):  # a dropped ssh must release the servos too
        signal.signal(number, signal.default_int_handler)

    chip = simulated_chip(settings.servos, SystemClock()) if mock else None
    path = chosen_file(context) or user_settings_file()
    # It saves within the pause, so that the daemon comes back with the new limits.
    with nullcontext(True) if mock else daemon_paused(settings) as free:
        if not free:
            raise RobotError("The running robot holds the servos. Stop it, and try again.")
        try:
            with key_presses() as keys:
                found = guide.calibrate(settings.servos, keys, chip)
        except KeyboardInterrupt:
            raise RobotError("\nStopped. Nothing was saved.") from None
        typer.echo("".join(f"\n{name} = {str(value).lower()}" for name, value in found.items()))
        if mock and not chosen_file(context):  # real servos would then trust these limits
            typer.echo("Nothing was saved, since the servos were simulated.")
            return
        save_settings(path, found)
    typer.echo(f"Saved in {path}.")
    settings = read_settings(context)
    if beaten := [name for name, value in found.items() if attrgetter(name)(settings) != value]:
        raise RobotError(
            f"But ./config.toml or a ROBOT_ variable overrides {', '.join(beaten)}. Remove that."
        )
