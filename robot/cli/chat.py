import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from robot.kit.cli import AsJson, Mock, read_settings

LEAVING = {"exit", "quit", "/quit"}  # what people try before they know of /exit

ToolChoice = Annotated[
    str | None,
    typer.Option(metavar="CHOICE", help="auto, none, required, or a tool that must be called."),
]


def chat(
    context: typer.Context,
    mock: Mock = False,
    as_json: AsJson = False,
    tool_choice: ToolChoice = None,
) -> None:
    """Type to the robot, one request a line, until /exit."""
    import logging

    from robot.admin.pause import daemon_paused
    from robot.app import chat as typed
    from robot.app.assembly import Robot
    from robot.app.lock import holder
    from robot.app.logs import log_to_stderr
    from robot.app.process import run_until_stopped
    from robot.cli.prompt import Prompt
    from robot.cli.turns import Printer
    from robot.core.clocks import SystemClock
    from robot.core.events import TurnFinished

    settings = read_settings(context)
    if tool_choice:
        tools = settings.tools.model_validate(dict(settings.tools) | {"choice": tool_choice})
        settings = settings.model_copy(update={"tools": tools})
    log_to_stderr(logging.WARNING)
    printer = Printer(as_json=as_json)
    lines = open(0, encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    prompt = Prompt() if lines.isatty() else None

    def read() -> str | None:
        line = prompt.read() if prompt else typed.read_line(lines)
        return None if line and line.lower() in LEAVING else line

    async def main() -> None:
        async with Robot(settings, SystemClock(), simulated=mock) as robot:
            if prompt:
                print(robot.locale.say("mind.type_here"), file=sys.stderr)
            for_later = {tool.name for tool in robot.toolbox.all() if tool.needs_daemon}
            async for said in typed.chat(robot, read):
                if isinstance(said, TurnFinished):
                    printer.turn(said)
                    if for_later & {call.name for call in said.calls} and holder(settings) is None:
                        print("It rings only while `robot run` is running.", file=sys.stderr)
                else:
                    printer.show({"event": "announcement", "text": said.text}, said.text)

    with nullcontext(True) if mock or not settings.has_body else daemon_paused(settings) as free:
        if not free:
            print("Going on without the head.", file=sys.stderr)
            settings = settings.without_body()
        run_until_stopped(main())
