"""The tools that the settings ask for."""

import logging
from difflib import get_close_matches

from robot.core.errors import UsageError
from robot.core.settings import Settings
from robot.core.tool import Tool
from robot.extensions.folders import load_folders
from robot.kit.skill import wanted

log = logging.getLogger(__name__)


def fixed_tools(settings: Settings) -> list[Tool]:
    """All but the MCP servers' tools, which come and go."""
    tools = [tool for skill in wanted(settings) for tool in skill.tools]
    tools += load_folders(settings.tools.folders)
    check_tool_names(settings, tools)
    return tools


def check_tool_names(settings: Settings, fixed: list[Tool]) -> None:
    """A misspelt name would leave a tool running unasked."""
    known = [tool.name.lower() for tool in fixed]
    tools = settings.tools
    forced = () if tools.choice in ("auto", "none", "required") else (tools.choice,)
    if forced and tools.choice in map(str.lower, tools.disabled):
        raise UsageError(f"Wrong setting tools.choice: {tools.choice} is in tools.disabled too.")
    servers = tuple(f"{server.lower()}__" for server in settings.mcp.servers)  # these come later
    for setting, names in {
        "choice": forced,
        "disabled": tools.disabled,
        "confirm": tools.confirm,
    }.items():
        for name in names:
            if name.lower() in known or name.lower().startswith(servers):
                continue
            close = get_close_matches(name.lower(), known, n=1, cutoff=0.8)
            cure = f"Did you mean {close[0]}?" if close else "`robot tools` lists them."
            problem = f"Wrong setting tools.{setting}: there is no tool named {name}. {cure}"
            if close or not tools.folders:
                raise UsageError(problem)
            # It may be in a file that failed to load.
            log.warning("%s Until then, every tool that it could mean asks for a yes.", problem)
