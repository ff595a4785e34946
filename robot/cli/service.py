from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from hardware.errors import HardwareError
from robot.core.errors import RobotError, UsageError
from robot.kit.cli import chosen_file, read_settings

if TYPE_CHECKING:
    from robot.admin.service.systemd import Command

app = typer.Typer(help="Start the robot at boot, with systemd.", no_args_is_help=True)

DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Preview what would be written and run; change nothing.")
]
AsUser = Annotated[
    bool | None,
    typer.Option(
        "--user/--system",
        help="The kind of unit. By default, user where PipeWire or PulseAudio runs.",
        show_default=False,
    ),
]


@app.command()
def install(context: typer.Context, dry_run: DryRun = False, as_user: AsUser = None) -> None:
    """Install the service and start it. Safe to repeat."""
    from robot.admin.service import install as steps
    from robot.admin.service.systemd import log_command, suitable_kind
    from robot.admin.service.unit import Kind, unit_text

    steps.refuse_sudo()
    settings = read_settings(context)
    kind = {None: suitable_kind(), True: Kind.USER, False: Kind.SYSTEM}[as_user]
    text = unit_text(kind, steps.this_account(chosen_file(context)))
    commands = steps.installation(kind, text)
    if unseen := steps.unseen_variables():
        typer.echo(
            f"The service will not see this shell's {', '.join(unseen)}. "
            "Put settings in config.toml, and secrets in .env.",
            err=True,
        )
    if dry_run:
        print(text)
        _preview(commands)
        return
    steps.require_startable(kind, settings)
    *preparation, start = commands
    _run(preparation)
    print("Waiting for the robot to be ready. A first start downloads its models.")
    try:
        _run([start])
    except RobotError:
        raise RobotError(
            f"It is installed, but did not start. `{log_command(kind)}` gives the cause."
        ) from None
    print(f"The robot is running as a {kind} unit, and starts at boot.")


@app.command()
def uninstall(dry_run: DryRun = False) -> None:
    """Stop the service and remove it. Settings, memory and models stay."""
    from robot.admin.service.install import refuse_sudo, uninstallation

    refuse_sudo()
    if not (commands := uninstallation()):
        print("The service is not installed.")
    elif dry_run:
        _preview(commands)
    else:
        _run(commands)
        print("The service is removed. Your settings, memory and models are as they were.")


@app.command()
def status(context: typer.Context) -> None:
    """Say how the service is. Exits 1 unless it runs, and will after a reboot."""
    from robot.admin.service.status import NOT_INSTALLED, service_status

    settings = None
    with suppress(UsageError):  # a wrong setting may be just what has stopped it
        settings = read_settings(context)
    if not (line := service_status(settings)):
        raise RobotError(NOT_INSTALLED)
    print(line)


@app.command(hidden=True)
def release(context: typer.Context) -> None:
    """Stop the servos' pulses. The unit runs this whenever the daemon has ended."""
    from robot.admin.pause import is_paused
    from robot.app.lock import holder
    from robot.body import release_servos

    settings = read_settings(context)
    if holder(settings) is None and not is_paused(settings):  # else they are someone else's now
        try:
            release_servos(settings)
        except HardwareError as error:
            raise RobotError(f"The servos were not released. {error}") from None


def _preview(commands: list[Command]) -> None:
    print("# Without --dry-run, this runs:", *commands, sep="\n#   ")


def _run(commands: list[Command]) -> None:
    for command in commands:
        print(f"$ {command}", flush=True)
        command.run()
