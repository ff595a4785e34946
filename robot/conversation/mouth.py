"""What the robot is saying now: one reply, announcement or ring."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from robot.conversation.inputs import Finished, Sounded
from robot.core.answers import Control
from robot.core.events import Announced, Events, Replied, TurnFinished
from robot.core.settings.everyday import Timers
from robot.mind.turn import Turn
from robot.timers import Ring
from robot.voice import Speech, Vocaliser

log = logging.getLogger(__name__)

BETWEEN_RINGS_S = 2.5  # long enough to say "stop" into, where the echo drowns it otherwise


class Mouth:
    def __init__(
        self, vocaliser: Vocaliser, events: Events, tell: Callable[[Sounded | Finished], None]
    ) -> None:
        self.task: asyncio.Task[None] | None = None
        self._vocaliser = vocaliser
        self._events = events
        self._tell = tell
        self._speech: Speech | None = None
        self._turn: Turn | None = None
        self._on_stop: Callable[[], object] | None = None
        self._unpaused = asyncio.Event()
        self._has_sounded = False
        self._unplayed_ring = ""  # it is tried again and again, but shown once

    @property
    def sounding(self) -> str:
        return self._speech.sounding if self._speech else ""

    @property
    def unanswered(self) -> str:
        """The request in progress, while nothing has been said or done about it."""
        untouched = self._turn and not self._turn.has_acted
        return self._turn.text if self._turn and untouched and not self.sounding else ""

    def reply(self, turn: Turn, speech: Speech) -> None:
        """Speak a committed turn, and finish it with what was really said."""
        self._turn = turn
        self._start(self._reply(turn, speech), speech, lambda: turn.finish(speech.spoken))

    def reply_on_screen(
        self, turn: Turn, speech: Speech, done: Callable[[TurnFinished], None]
    ) -> None:
        """Speak a typed turn. The person reads it, so it finishes as soon as it is written."""

        def finish() -> None:
            self._on_stop = None
            done(turn.finish())

        async def perform() -> Finished:
            await self._write(turn, speech)
            finish()
            if await speech.started():
                self._tell(Sounded())
            await speech.finished()
            return Finished()

        self._start(perform(), speech, finish)

    def announce(self, text: str, *, aloud: bool) -> None:
        async def perform() -> Finished:
            if aloud:
                await self._play(text)
            return Finished()

        self._events.publish(Announced(text))
        self._start(perform(), None, None)

    def ring(self, ring: Ring, settings: Timers, done: Callable[[bool], None]) -> None:
        """`done` learns whether it was heard. Being stopped counts, once it has sounded."""

        async def perform() -> Finished:
            until = asyncio.get_running_loop().time() + settings.ring_s
            heard = playing = await self._play(ring.sentence, settings.min_volume, ring.insistent)
            while playing and ring.insistent and asyncio.get_running_loop().time() < until:
                await asyncio.sleep(BETWEEN_RINGS_S)
                playing = await self._play(ring.sentence, settings.min_volume, tone=True)
            self._unplayed_ring = "" if heard else ring.sentence
            done(heard)
            return Finished()

        if ring.sentence != self._unplayed_ring:
            self._events.publish(Announced(ring.sentence))
        self._has_sounded, self._unplayed_ring = False, ""
        self._start(perform(), None, lambda: done(self._has_sounded))

    def pause(self) -> None:
        self._unpaused.clear()
        if self._speech:
            self._speech.pause()

    def resume(self) -> None:
        self._unpaused.set()
        if self._speech:
            self._speech.resume()

    def stop(self) -> None:
        if self.task:
            self.task.cancel()
        if self._speech:
            self._speech.stop()
        on_stop, self._on_stop, self._turn = self._on_stop, None, None
        if on_stop:
            on_stop()

    def retract(self) -> None:
        """Stop, as if the turn had never been."""
        if self._turn and not self._turn.has_acted:
            self._turn.cancel()
            self._on_stop = None
        self.stop()

    def _start(
        self,
        performance: Coroutine[Any, Any, Finished],
        speech: Speech | None,
        on_stop: Callable[[], object] | None,
    ) -> None:
        async def run() -> None:
            finished = Finished()
            try:
                finished = await performance
            except Exception:
                log.exception("Speaking failed")
            self._on_stop = self._turn = None
            self._tell(finished)

        self._speech, self._on_stop = speech, on_stop
        self._unpaused.set()
        self.task = asyncio.create_task(run())
        self.task.add_done_callback(lambda _: performance.close())  # if stopped before it began

    async def _reply(self, turn: Turn, speech: Speech) -> Finished:
        async def first_sound() -> None:
            if await speech.started():
                turn.mark("first_sound")
                self._tell(Sounded())

        await asyncio.gather(self._write(turn, speech), first_sound())
        await speech.finished()
        turn.finish()  # with no speaker, the terminal and the page have shown it
        asked = bool(turn.question) or turn.reply.text.rstrip().endswith(("?", "？"))
        return Finished(turn.control not in (Control.STOP, Control.SLEEP), asked)

    async def _write(self, turn: Turn, speech: Speech) -> None:
        speech.release()
        await turn.written()
        turn.mark("written")
        speech.end()
        self._events.publish(Replied(turn.reply.text))

    async def _play(self, text: str, min_volume: int = 0, tone: bool = False) -> bool:
        await self._unpaused.wait()
        self._speech = speech = self._vocaliser.begin(min_volume)
        if tone:
            speech.ring()
        speech.add(text)
        speech.end()
        speech.release()
        self._has_sounded |= await speech.started()
        return await speech.finished()
