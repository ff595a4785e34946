"""Talking from the browser: its recording goes to the robot's own ear, and the reply goes back.

Sound passes both ways as bare 16-bit mono samples, little-endian, which need no decoder.
"""

from collections.abc import AsyncIterator
from contextlib import aclosing

import numpy as np
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from hardware.audio import RATE
from robot.conversation.machine import MAX_REQUEST_S
from robot.core.events import Part
from robot.hearing.tape import pcm16
from robot.web import messages
from robot.web.limits import Line
from robot.web.messages import answer, body_of, read
from robot.web.site import Site

REPLY_RATE = 24_000
MAX_RECORDING_BYTES = 2 * RATE * MAX_REQUEST_S
UPLOAD_WITHIN_S = 30

FOR_THE_PAGE = {"rate": RATE, "reply_rate": REPLY_RATE, "max_s": MAX_REQUEST_S}


def talk_routes(site: Site) -> list[Route]:
    talk = BrowserTalk(site)
    endpoints = talk.hold, talk.hear, talk.voice
    return [Route(f"/api/page/{f.__name__}", f, methods=["POST"]) for f in endpoints]


class BrowserTalk:
    def __init__(self, site: Site) -> None:
        self._conversation = site.conversation
        self._events = site.events
        self._words = site.conversation.dialogue.locale.data("page")
        self._hearing = Line()
        self._speaking = Line()

    async def hold(self, request: Request) -> Response:
        self._conversation.listen_elsewhere((await read(request, messages.Switch)).on)
        return answer({})

    async def hear(self, request: Request) -> Response:
        with self._hearing.place():
            data = await body_of(request, MAX_RECORDING_BYTES, UPLOAD_WITHIN_S)
            samples = np.frombuffer(data, "<i2", len(data) // 2) / np.float32(32768)
            if turn := await self._conversation.ask_recorded(samples):
                return answer({"heard": turn.heard, "reply": turn.reply})
        is_deaf = not self._conversation.ear or Part.RECOGNISER in self._events.faults
        raise HTTPException(409, self._words["cannot_recognise" if is_deaf else "no_words"])

    async def voice(self, request: Request) -> Response:
        """It comes as it is synthesised, and is empty if no voice works."""
        text = (await read(request, messages.Reply)).text
        self._speaking.require_room()
        return StreamingResponse(self._sound_of(text), media_type="application/octet-stream")

    async def _sound_of(self, text: str) -> AsyncIterator[bytes]:
        pieces = self._conversation.vocaliser.record(text, REPLY_RATE)
        async with self._speaking.turn(), aclosing(pieces):
            async for samples in pieces:
                yield pcm16(samples)
