"""The user's own tools: every `@tool` in the Python files of `[tools] folders`."""

import logging
import re
import sys
import traceback
from collections.abc import Sequence
from concurrent.futures import wait
from dataclasses import replace
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from robot.core.threads import start_thread
from robot.core.tool import Tool

LOAD_TIMEOUT_S = 30

log = logging.getLogger(__name__)


def load_folders(folders: Sequence[Path], timeout_s: float = LOAD_TIMEOUT_S) -> list[Tool]:
    """Load what can be loaded, and log the rest by name."""
    tools: list[Tool] = []
    for folder in dict.fromkeys(folder.absolute() for folder in folders):
        try:
            files = sorted(filter(_is_tool_file, folder.iterdir()))
        except OSError as error:
            log.warning("Cannot read %s: %s. Check [tools] folders.", folder, error.strerror)
            continue
        sys.path.append(str(folder))  # for `import _shared`; last, so that it hides no library
        for file in files:
            tools += _load(file, timeout_s)
    return tools


def _is_tool_file(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.name.startswith((".", "_"))


def _load(file: Path, timeout_s: float) -> list[Tool]:
    # In a thread, because a script that ends in `pause()` or `while True` would never come back.
    loading = start_thread(_tools_in, file)
    if not wait([loading], timeout_s).done:
        log.warning("Skipped %s: still loading after %g s. Remove its loop.", file, timeout_s)
    elif error := loading.exception():
        log.warning("Skipped %s%s", file, _explain(error, file))
    elif not loading.result():
        log.warning("%s has no tool. Put @tool above a function, or _ before the name.", file)
    else:
        return loading.result()
    return []


def _tools_in(file: Path) -> list[Tool]:
    module = ModuleType(f"own_tool_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    SourceFileLoader(module.__name__, str(file)).exec_module(module)
    tools = {tool.name: tool for tool in vars(module).values() if isinstance(tool, Tool)}
    for name in tools:
        # A model's server refuses the whole request over one name that breaks this rule.
        if not re.fullmatch(r"\w{1,64}", name, re.ASCII):
            raise ValueError(f"rename {name} with up to 64 of a-z, 0-9 and _")
    return [replace(tool, source=str(file), skill=file.stem) for tool in tools.values()]


def _explain(error: BaseException, file: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(file):
        lines, message = [error.lineno], error.msg
    where = f", line {lines[-1]}" if lines else ""
    return f"{where}: {type(error).__name__}: {' '.join(message.split())}"
