"""The one way to run a tool: permission, arguments, confirmation, time limit."""

import asyncio
import inspect
import json
import logging
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from hardware.errors import HardwareError
from robot.core.answers import Answer, Call, Json, NeedsYes
from robot.core.errors import RobotError
from robot.core.secrets import redact
from robot.core.services import Asker, Services
from robot.core.settings.mind import Tools
from robot.core.threads import in_thread
from robot.core.tool import BUILT_IN, Tool
from robot.language import Locale
from robot.mind.text import well_formed
from robot.mind.toolbox import Toolbox

log = logging.getLogger(__name__)

MAX_SENTENCE_CHARS = 2000


@dataclass(frozen=True)
class Outcome:
    call: Call
    tool: Tool | None
    answer: Answer  # its data is plain JSON
    failed: bool = False
    after_a_yes: Call | None = None  # it has not run, and `answer.say` is the question

    @property
    def needs_yes(self) -> bool:
        return self.after_a_yes is not None

    @property
    def ends_the_turn(self) -> bool:
        # After forgetting, one more request would send the forgotten text out again.
        forgot = bool(self.tool and self.tool.private) and not self.failed
        return forgot or self.needs_yes or self.answer.control is not None

    @property
    def speaks_for_itself(self) -> bool:
        return bool(self.tool and self.tool.announce and self.answer.say and not self.failed)


class Executor:
    def __init__(self, toolbox: Toolbox, settings: Tools) -> None:
        self.toolbox = toolbox
        self._timeout_s = settings.timeout_s
        self._confirm = {name.lower() for name in settings.confirm}
        self._guarded = self._confirm | {name.lower() for name in settings.disabled}

    async def run(self, call: Call, services: Services, tool: Tool | None = None) -> Outcome:
        """Never raises: whatever goes wrong comes back as data and a sentence.

        A panel gives its own `tool`, which the toolbox need not hold.
        """
        locale: Locale = services[Locale]
        offered = self.toolbox.offered(services, to_model=services[Asker].by_model)
        tool = tool or offered.get(call.name)

        def failure(error: str, sentence: str) -> Outcome:
            answer = Answer({"error": redact(error)}, redact(sentence))
            return Outcome(call, tool, _tidied(answer), failed=True)

        if not (tool and tool.can_run_with(services)):
            error = f"There is no tool named {call.name}. There are: {', '.join(offered)}."
            return failure(error, locale.say("mind.not_available"))
        try:
            arguments = tool.check(call.arguments)
        except ValidationError as invalid:
            return failure(_explain(invalid), locale.say("mind.bad_arguments"))
        # A thread cannot be stopped: giving up on a change would not keep it from being made.
        time_limit = asyncio.timeout(None if tool.stores else self._timeout_s)
        try:
            if self._wants_yes(tool) and not services[Asker].confirmed:
                raise NeedsYes(_question(tool, arguments, locale))
            needs = {
                name: services.get(kind) for name, kind in {**tool.needs, **tool.wants}.items()
            }
            async with time_limit:
                return Outcome(call, tool, _tidied(await _invoke(tool, arguments | needs)))
        except NeedsYes as question:
            waiting = {"status": "Not run. The robot is asking the person for a yes itself."}
            asking = Answer(waiting, str(question))
            return Outcome(call, tool, asking, after_a_yes=question.call or call)
        except (RobotError, HardwareError) as refusal:
            return failure(str(refusal), str(refusal))
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise  # our caller's doing, and not the tool's
            if time_limit.expired():
                log.warning(
                    "%s gave no result within %g s (tools.timeout_s).", tool.name, self._timeout_s
                )
                return failure("The tool timed out.", locale.say("mind.tool_slow"))
            log.exception("%s (%s) failed", tool.name, tool.source)
            return failure(f"{type(error).__name__}: {error}", locale.say("mind.tool_failed"))

    def _wants_yes(self, tool: Tool) -> bool:
        if tool.confirm or tool.name.lower() in self._confirm:
            return True
        unmatched = self._guarded - {known.name.lower() for known in self.toolbox.all()}
        return any(_could_mean(name, tool) for name in unmatched)


def _could_mean(misspelt: str, tool: Tool) -> bool:
    """With a server's prefix, any of its tools; else any of the owner's, or a like-named one."""
    server, prefixed, _ = misspelt.partition("__")
    if prefixed:
        return tool.name.lower().startswith(f"{server}__")
    return tool.source != BUILT_IN or bool(get_close_matches(misspelt, [tool.name]))


async def _invoke(tool: Tool, keywords: Json) -> Answer:
    if inspect.iscoroutinefunction(tool.function):
        result = await tool.function(**keywords)
    else:
        result = await in_thread(lambda: tool.function(**keywords))
    if isinstance(result, Answer):
        return result
    return Answer(result, say=result if isinstance(result, str) else "")


def plain_json(data: Any) -> Any:
    plain = to_jsonable_python(data, fallback=str, inf_nan_mode="null", bytes_mode="base64")
    return json.loads(well_formed(json.dumps(plain, ensure_ascii=False)))


def _tidied(answer: Answer) -> Answer:
    say = well_formed(answer.say[:MAX_SENTENCE_CHARS])
    return replace(answer, data=plain_json(answer.data), say=say)


def _explain(invalid: ValidationError) -> str:
    problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in invalid.errors())
    return f"Bad arguments. {'; '.join(problems)}"


def _question(tool: Tool, arguments: Json, locale: Locale) -> str:
    """Worded from the call itself, so that the model cannot describe it as something else."""
    given = ", ".join(f"{name} {value}" for name, value in arguments.items() if value is not None)
    key = "mind.confirm_with" if given else "mind.confirm"
    return locale.say(key, action=tool.name.replace("_", " "), arguments=given)
