"""What the robot is saying now: one reply or announcement."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from robot.conversation.inputs import Finished, Sounded
from robot.core.answers import Control
from robot.core.events import Events, Replied, TurnFinished
from robot.core.notices import Ending, Notice
from robot.mind.turn import Turn
from robot.voice import Speech, Vocaliser

log = logging.getLogger(__name__)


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
        self._paused = False  # for a person
        self._held = False  # for a ring

    @property
    def sounding(self) -> str:
        return self._speech.sounding if self._speech else ""

    @property
    def said_chars(self) -> int:
        return self._speech.said_chars if self._speech else 0

    @property
    def is_in_a_spoken_turn(self) -> bool:
        return self._turn is not None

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

    def remark(self, text: str, *, asks: bool = False) -> None:
        """Outside any turn."""
        speech = self._vocaliser.say(text)

        async def perform() -> Finished:
            await speech.finished()
            return Finished(listen=asks, asked=asks)

        self._start(perform(), speech, lambda: None)

    def announce(self, text: str, notice: Notice, done: Callable[[Ending], None]) -> None:
        """`text` is what is left of the notice. One that is stopped before any sound stays due."""
        speech = self._vocaliser.say(text, notice.min_volume)

        async def perform() -> Finished:
            whole = await speech.finished()
            heard = whole and speech.has_sounded
            done(Ending.HEARD if heard else Ending.UNHEARD)
            return Finished(listen=heard and notice.asks, asked=notice.asks)

        def stopped() -> None:
            if speech.has_sounded:
                done(Ending.DISMISSED)

        self._start(perform(), speech, stopped)

    def pause(self) -> None:
        self._paused = True
        self._steer()

    def resume(self) -> None:
        self._paused = False
        self._steer()

    def hold(self, on: bool) -> None:
        """Keep silent while a ring sounds. A turn goes on meanwhile."""
        self._held = on
        self._steer()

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

    def _steer(self) -> None:
        if self._speech and (self._paused or self._held):
            self._speech.pause()
        elif self._speech:
            self._speech.resume()

    def _start(
        self,
        performance: Coroutine[Any, Any, Finished],
        speech: Speech,
        on_stop: Callable[[], object],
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
        self.resume()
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
