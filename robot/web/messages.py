"""JSON in and out."""

import asyncio
import json
from codecs import BOM_UTF8
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, RootModel, StringConstraints, ValidationError
from pydantic_core import to_jsonable_python
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from robot.conversation.announcements import MAX_CHARS
from robot.core.answers import Json
from robot.mind.reply import MAX_REPLY_CHARS
from robot.mind.utterance import MAX_REQUEST_CHARS

MAX_BODY_BYTES = 65_536
BODY_WITHIN_S = 5

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Say(Fields):
    text: Annotated[Text, StringConstraints(max_length=MAX_CHARS)]


class Ask(Fields):
    text: Annotated[Text, StringConstraints(max_length=MAX_REQUEST_CHARS)]


class Reply(Fields):
    text: Annotated[Text, StringConstraints(max_length=MAX_REPLY_CHARS)]


class Look(Fields):
    pan: float | None = None
    tilt: float | None = None
    relative: bool = False


class Switch(Fields):
    on: bool


class Arguments(RootModel[Json]):
    """For a tool, which checks them itself."""


F = TypeVar("F", bound=BaseModel)


async def read(request: Request, fields: type[F]) -> F:
    """The body is JSON whatever its Content-Type says, so that a bare `curl -d` works."""
    body = await body_of(request, MAX_BODY_BYTES, BODY_WITHIN_S)
    try:
        return fields.model_validate_json(body.removeprefix(BOM_UTF8))
    except ValidationError as invalid:
        first = invalid.errors()[0]
        place = first["loc"][0] if first["loc"] else "The body"
        cure = f"Send a JSON object, in UTF-8, with: {', '.join(fields.model_fields)}."
        raise HTTPException(400, f"{place}: {first['msg']}. {cure}") from None


async def body_of(request: Request, max_bytes: int, within_s: float) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(within_s):
            async for part in request.stream():
                body += part
                if len(body) > max_bytes:
                    raise HTTPException(413, f"The body is over {max_bytes} bytes. Send less.")
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"Send the whole body within {within_s} seconds.") from None
    return bytes(body)


def encode(data: object) -> bytes:
    """A model's arguments may hold NaN or half a character, and a browser parses neither."""
    plain = to_jsonable_python(data, inf_nan_mode="null")
    return json.dumps(plain, ensure_ascii=False).encode(errors="replace")


def answer(data: object, status: int = 200) -> Response:
    return Response(encode(data) + b"\n", status, media_type="application/json")


def refusal(error: HTTPException) -> Response:
    response = answer({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response
