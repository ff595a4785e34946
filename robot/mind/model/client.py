"""One request to the server, through the `openai` SDK."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from robot.core.answers import Json
from robot.mind.model.failures import Cause, ModelError, diagnose
from robot.mind.model.message import Message
from robot.mind.model.server import Server

log = logging.getLogger(__name__)

DEFAULT_MODEL = "gpt-6-luna"
CONNECT_S = 4
KEEP_ALIVE_S = 60
MAX_CHUNKS = 50_000
_EFFORT = "reasoning_effort"


class Client:
    def __init__(self, server: Server, model: str, extra: Json) -> None:
        self._model = model or (DEFAULT_MODEL if server.is_openai else "")
        self._named = bool(self._model)
        # OpenAI refuses tools with reasoning on, and Gemini refuses `store`.
        self._own_fields: Json = {_EFFORT: "none", "store": False} if server.is_openai else {}
        self._extra = extra
        self._server = server
        # The SDK imports and builds these on first use, which would be in the first turn.
        with suppress(ModelError):
            _ = self._sdk.chat.completions, self._sdk.models
        choice: Any = {"delta": {"tool_calls": [{"function": {}}]}}
        ChatCompletionChunk.construct(choices=[choice]).to_dict(warnings=False)

    @cached_property
    def _sdk(self) -> openai.AsyncOpenAI:
        limits = httpx2.Limits(max_connections=16, keepalive_expiry=KEEP_ALIVE_S)
        try:
            http_client = openai.DefaultAsyncHttpxClient(limits=limits)
        except (ValueError, ImportError, OSError, httpx2.InvalidURL) as error:
            cure = "Check ALL_PROXY, HTTP_PROXY, HTTPS_PROXY and SSL_CERT_FILE in the environment"
            raise ModelError(Cause.NO_NETWORK, f"{cure}: {error}") from None
        return openai.AsyncOpenAI(
            base_url=self._server.url,
            api_key=self._server.key or "none",
            max_retries=0,  # the SDK would wait in silence; the loop retries what is worth it
            timeout=httpx2.Timeout(None, connect=CONNECT_S),  # the turn has the deadline
            http_client=http_client,
        )

    async def connect(self) -> None:
        """Open a connection ahead of a request. Listing the models is free."""
        with suppress(ModelError):
            names = await self.model_names()
            if not self._named and len(names) == 1:
                self._model = names[0]

    async def close(self) -> None:
        with suppress(ModelError):
            await self._sdk.close()

    def fields(self) -> Json:
        """What every request carries besides its messages and tools."""
        return self._own_fields | self._extra

    async def stream(self, body: Json, message: Message) -> None:
        """Fill `message`. Raises ModelError."""
        self._model = self._model or await self._only_model()
        try:
            await self._stream(body, message)
        except ModelError as error:
            if error.cause is Cause.UNKNOWN_MODEL and not self._named:
                self._model = ""  # the server has loaded another since
            if _EFFORT not in error.detail:
                raise
            await self._stream_with_other_effort(body, message, error)

    async def _stream_with_other_effort(
        self, body: Json, message: Message, first: ModelError
    ) -> None:
        """Some models take tools only with "none", some refuse the field, and some do both."""
        bars_tools = first.cause is Cause.RESPONSES_ONLY
        if _EFFORT in self._extra:
            reasons = bars_tools and self._extra[_EFFORT] != "none"
            raise ModelError(Cause.REASONING_BARS_TOOLS, first.detail) if reasons else first
        if not self._own_fields.pop(_EFFORT, None):
            self._own_fields[_EFFORT] = "none"
        try:
            await self._stream(body, message)
        except ModelError as second:
            raise (first if bars_tools and _EFFORT in second.detail else second) from None

    async def _stream(self, body: Json, message: Message) -> None:
        with _translated():
            # As extra_body, the messages skip the SDK's walk over their types: a millisecond each.
            chunks = await self._sdk.chat.completions.create(
                model=self._model, messages=[], stream=True, extra_body=self.fields() | body
            )
            async with chunks:
                count = 0
                async for chunk in chunks:
                    message.add(chunk.to_dict(warnings=False))
                    if (count := count + 1) > MAX_CHUNKS or message.is_overflowing:
                        break
                    await asyncio.sleep(0)  # chunks that have piled up come with no pause
        message.close()

    async def _only_model(self) -> str:
        names = await self.model_names()
        if len(names) != 1:
            log.error("Set llm.model. The server has: %s", ", ".join(names) or "no models")
            raise ModelError(
                Cause.SEVERAL_MODELS if names else Cause.NO_MODELS, ", ".join(names[:5])
            )
        return names[0]

    async def model_names(self) -> list[str]:
        with _translated():
            page = await self._sdk.models.list(timeout=10)
            return [model.id for model in page.data or []]


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (openai.APIConnectionError, httpx2.ConnectError) as error:
        raise ModelError(Cause.NO_NETWORK, repr(error.__cause__ or error)) from None
    except openai.APIError as error:
        detail = " ".join(str(part) for part in (error.code, error.type, error.message) if part)
        raise ModelError(diagnose(getattr(error, "status_code", None), detail), detail) from None
    except httpx2.HTTPError as error:
        raise ModelError(Cause.CUT, repr(error)) from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise ModelError(Cause.SERVER, f"not a Chat Completions reply: {error!r}") from None
