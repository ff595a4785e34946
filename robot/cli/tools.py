from __future__ import annotations

import json
import logging
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from robot.core.errors import RobotError, UsageError
from robot.kit.cli import AsJson, Mock, read_settings

if TYPE_CHECKING:
    from robot.app.assembly import Robot
    from robot.cli.turns import Printer
    from robot.core.answers import Json
    from robot.core.tool import Tool

WAIT_FOR_HEAD_S = 10

Name = Annotated[str | None, typer.Argument(metavar="TOOL", help="Run this tool.")]
Pairs = Annotated[
    list[str] | None, typer.Argument(metavar="NAME=VALUE", help="The tool's arguments.")
]


def tools(
    context: typer.Context,
    name: Name = None,
    pairs: Pairs = None,
    mock: Mock = False,
    as_json: AsJson = False,
) -> None:
    """List every tool with its source, or run one by hand."""
    from robot.admin.pause import daemon_paused
    from robot.app.assembly import WAIT_FOR_MCP_S, Robot
    from robot.app.logs import log_to_stderr
    from robot.app.narration import narrate
    from robot.app.process import run_until_stopped
    from robot.app.tools import fixed_tools
    from robot.cli.turns import Printer
    from robot.core.clocks import SystemClock

    settings = read_settings(context)
    log_to_stderr(logging.WARNING)
    printer = Printer(as_json=as_json)
    fixed = fixed_tools(settings)
    chosen = next((tool for tool in fixed if tool.name == name), None)
    # Any other tool leaves the devices alone, and so can run beside the daemon.
    real = bool(chosen and _needs_the_body(chosen) and settings.has_body and not mock)

    async def main() -> int:
        robot = Robot(settings, SystemClock(), simulated=not real, instant=not real, tools=fixed)
        async with robot:
            robot.start(narrate(robot.events, transcripts=False))  # a part's fault, with its cure
            if not chosen:
                await robot.mcp.settled(WAIT_FOR_MCP_S)
            return await _run(robot, name, pairs or [], printer) if name else _list(robot, printer)

    with daemon_paused(settings) if real else nullcontext(True) as free:
        if not free:
            raise RobotError(f"{name} needs those devices. Pause the robot, or add --mock.")
        run_until_stopped(main())


def _needs_the_body(tool: Tool) -> bool:
    from robot.body import Body, Eyes
    from robot.core.services import Head

    return any(need in (Body, Eyes, Head) for need in tool.needs.values())


def _list(robot: Robot, printer: Printer) -> int:
    for tool in robot.toolbox.all():
        state = _why_off(robot, tool)
        fields = {
            "name": tool.name,
            "source": tool.source,
            "description": tool.description,
            "parameters": tool.schema,
            "enabled": not state,
        }
        note = f"; off: {state}" if state else ""
        printer.show(fields, f"{_usage(tool)}  ({tool.source}{note})", f"    {tool.description}")
    return 0


async def _run(robot: Robot, name: str, pairs: list[str], printer: Printer) -> int:
    from robot.core.answers import Call
    from robot.core.threads import in_thread

    tool = _find(robot, name)
    call = Call(name, _arguments(tool, pairs))
    dialogue, executor = robot.desk_dialogue(), robot.executor
    outcome = await executor.run(call, dialogue.services_at(robot.clock.now()))
    if outcome.after_a_yes:
        if not await in_thread(typer.confirm, outcome.answer.say, err=True):
            return 1
        services = dialogue.services_at(robot.clock.now(), confirmed=True)
        outcome = await executor.run(outcome.after_a_yes, services)
    answer = outcome.answer
    said = [*filter(None, [answer.say]), *robot.announcements.waiting]
    fields = {"name": name, "arguments": call.arguments, "result": answer.data, "said": said}
    data = (
        []
        if outcome.failed or answer.data in (None, answer.say)
        else [json.dumps(answer.data, ensure_ascii=False)]
    )
    printer.show(fields, *([*data, *said] or [dialogue.locale.say("mind.done")]))
    await _let_the_head_arrive(robot)
    return int(outcome.failed)


def _find(robot: Robot, name: str) -> Tool:
    from difflib import get_close_matches

    known = {tool.name: tool for tool in robot.toolbox.all()}
    if name not in known:
        close = get_close_matches(name, known, n=1)
        cure = f"Did you mean {close[0]}?" if close else "`robot tools` lists them."
        raise UsageError(f"There is no tool named {name}. {cure}")
    if state := _why_off(robot, known[name]):
        raise UsageError(f"{name} is off: {state}.")
    return known[name]


def _why_off(robot: Robot, tool: Tool) -> str:
    services = robot.desk_dialogue().services_at(robot.clock.now())
    if not tool.can_run_with(services):
        return "it needs a part that the settings leave out"
    return "" if tool.name in robot.toolbox.offered(services) else "it is in [tools] disabled"


def _usage(tool: Tool) -> str:
    required = tool.schema.get("required") or ()
    names = (f"{n}=" if n in required else f"[{n}=]" for n in tool.schema["properties"])
    return " ".join([tool.name, *names])


def _arguments(tool: Tool, pairs: list[str]) -> Json:
    """Checked here, since the executor forgives a model the mistakes that a person should see."""
    from pydantic import ValidationError

    parameters, usage = tool.schema["properties"], f"Write: robot tools {_usage(tool)}"
    arguments = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals or name not in parameters:
            raise UsageError(f"{tool.name} does not take {pair!r}. {usage}")
        arguments[name] = _value(text, parameters[name])
    if missing := [name for name in tool.schema.get("required") or () if name not in arguments]:
        raise UsageError(f"{tool.name} needs {missing[0]}. {usage}")
    try:
        tool.check(arguments)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise UsageError(f"Wrong argument {error['loc'][0]}: {error['msg']}. {usage}") from None
    return arguments


def _value(text: str, parameter: Json) -> object:
    """JSON, unless the parameter takes text: a label of 1.50 must not become 1.5."""
    if not any("string" in kind.get("type", "") for kind in parameter.get("anyOf", [parameter])):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text


async def _let_the_head_arrive(robot: Robot) -> None:
    """Closing parks the head, which would undo a move before anyone saw it."""
    import asyncio

    with suppress(TimeoutError):
        async with asyncio.timeout(WAIT_FOR_HEAD_S):
            while robot.body.head and not robot.body.head.still:
                await asyncio.sleep(0.05)
