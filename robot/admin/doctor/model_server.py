"""Does the model server answer, and can its model call a tool? This costs one request."""

import asyncio
import time

from robot.core.clocks import SystemClock
from robot.core.finding import Finding, fail, ok, skip
from robot.core.settings import Settings
from robot.core.tool import tool
from robot.mind import prompt
from robot.mind.model import Model
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Message
from robot.mind.model.server import configured_server

ANSWER_WITHIN_S = 100

_REQUEST = [{"role": "user", "content": "What time is it? Use the tool."}]
_NO_TOOLS = "Set llm.model to one that supports tools; llama.cpp also needs --jinja."
_ADVICE = {
    Cause.BAD_KEY: (
        "The server rejects the key. "
        "Enter a valid OPENAI_API_KEY on the page, or with `robot init`."
    ),
    Cause.NO_QUOTA: "The key's account has no credit. Add some, or use a local server.",
    Cause.SPEND_LIMIT: "The key's account has reached its spending limit. Raise it, or wait.",
    Cause.RATE_LIMIT: "The server limits your requests. Wait a minute, and check again.",
    Cause.UNKNOWN_MODEL: (
        "The server does not know the model. Check llm.model, and that llm.base_url ends in /v1."
    ),
    Cause.NO_MODELS: "The server has no model. Load one, or set llm.model.",
    Cause.SEVERAL_MODELS: "The server has several models. Set llm.model to one.",
    Cause.NO_TOOLS: f"The server refuses tools. {_NO_TOOLS}",
    Cause.BAD_CALL: f"The model wrote a broken tool call. {_NO_TOOLS}",
    Cause.BAD_TEXT_CALL: f"The model wrote a broken tool call, as text. {_NO_TOOLS}",
    Cause.RESPONSES_ONLY: (
        "The model takes tools only on /v1/responses, and the robot uses Chat Completions. "
        "Set llm.model to another; at OpenAI, remove it to get the default."
    ),
    Cause.REASONING_BARS_TOOLS: (
        "The model takes no tools while it reasons. Remove reasoning_effort from llm.extra."
    ),
    Cause.MANY_CALLS: "The model made too many calls at once. Set llm.model to a larger one.",
    Cause.LONG_ARGUMENTS: "The model's arguments were too long. Set llm.model to a larger one.",
    Cause.TOO_LONG: "The server's context is too small. Give it 4,096 tokens or more.",
    Cause.NO_NETWORK: (
        "The server cannot be reached. Check that it runs, llm.base_url, the network and the clock."
    ),
    Cause.SLOW: "The server is too slow. Use a smaller model, or raise llm.deadline_s.",
    Cause.DAILY_CAP: "Today's requests are used up. Raise llm.daily_requests, or wait.",
}
_OTHERWISE = "The request failed ({}). Check llm.base_url and llm.extra, and the server's log."


@tool
def get_date_time() -> None:
    """The current date and time."""


def calls_a_tool(settings: Settings) -> Finding:
    if not (server := configured_server(settings.llm)):
        return skip("No key and no llm.base_url, so offline commands only. `robot init` sets one.")
    model = Model(server, settings, SystemClock())
    try:
        message, took_s = asyncio.run(_ask(model, min(settings.llm.deadline_s, ANSWER_WITHIN_S)))
    except TimeoutError:
        return fail(_ADVICE[Cause.SLOW])
    except ModelError as error:
        return fail(_ADVICE.get(error.cause) or _OTHERWISE.format(error.cause), error.detail[:300])
    if any(call.is_too_long for call in message.calls):
        return fail(_ADVICE[Cause.LONG_ARGUMENTS])
    if not any(c.name == get_date_time.name and not c.as_attempt().flaw for c in message.calls):
        return fail(f"The model answers, but did not call the tool that it was given. {_NO_TOOLS}")
    return ok(f"It called a tool in {took_s:.1f} s.")


async def _ask(model: Model, within_s: float) -> tuple[Message, float]:
    offered = {get_date_time.name: get_date_time}
    body = {"messages": _REQUEST} | prompt.tools(offered, "auto")
    client = model.client  # its import is no part of the server's time
    began = time.monotonic()
    try:
        message = await asyncio.wait_for(model.ask(body, offered), within_s)
    finally:
        await client.close()
    return message, time.monotonic() - began
