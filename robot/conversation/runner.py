"""Feeds the state machine, and does what it says."""

import asyncio
import logging
import math
from collections.abc import Coroutine
from functools import partial
from typing import Any

from robot.conversation import machine
from robot.conversation.actions import Action, Do, Follow, Prepare
from robot.conversation.inputs import Input, Muted, Pressed, Sense, Tick, Typed, Waiting, Words
from robot.conversation.mouth import Mouth
from robot.conversation.outbox import Outbox
from robot.conversation.state import Hearing, Saying, Talk
from robot.conversation.transcript_sense import sense_of
from robot.core.clocks import Clock
from robot.core.events import StateChanged, TurnFinished, Woken
from robot.hearing.ear import Ear
from robot.hearing.signals import Signal, SpeechStarted, Transcript, Woke
from robot.mind.mind import Mind
from robot.mind.turn import Turn
from robot.timers import Ring
from robot.voice import Speech, Vocaliser

log = logging.getLogger(__name__)

LOOK_AT_OUTBOX_S = 0.25
AFTER_A_FAILURE_S = 5


class Conversation:
    """Everything here runs on the event loop."""

    def __init__(self, mind: Mind, vocaliser: Vocaliser, clock: Clock) -> None:
        self.ear: Ear | None = None  # until its models have loaded
        self.talk = Talk()
        self.dialogue = mind.desk_dialogue()
        self.outbox = Outbox(mind)
        self._mind = mind
        self._settings = mind.settings
        self._events = mind.events
        self._vocaliser = vocaliser
        self._clock = clock
        self._mouth = Mouth(vocaliser, mind.events, self.apply)
        self._prepared: tuple[Turn, Speech] | None = None
        self._typed: asyncio.Future[TurnFinished] | None = None
        self._own_words = ""  # what the robot was saying when the latest speech began
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Offer the floor to rings and announcements, until cancelled."""
        while True:
            try:
                await self.look_at_outbox()
            except Exception:  # if this loop ended, nothing would ever ring again
                log.exception("Looking for a ring failed")
                await asyncio.sleep(AFTER_A_FAILURE_S)
            await asyncio.sleep(LOOK_AT_OUTBOX_S)

    async def look_at_outbox(self) -> None:
        if self.talk.saying is Saying.NOTHING and (waiting := await self.outbox.look()):
            self.apply(Waiting(isinstance(waiting, Ring) and waiting.insistent))

    async def settled(self) -> None:
        """Wait until all that was heard is understood, and all that it led to is said."""
        while busy := [
            task for task in (*self._tasks, self._mouth.task) if task and not task.done()
        ]:
            await asyncio.wait(busy)

    def reset(self) -> None:
        """Drop whatever is in progress, and sleep."""
        for action in (Do.DISCARD, Do.STOP, Do.REST):
            self._do(action)
        for task in self._tasks:
            task.cancel()
        self.talk = Talk()
        self.apply(Tick())

    def hear(self, signal: Signal) -> None:
        match signal:
            case Transcript():
                self._spawn(self._understand(signal))
            case Woke() if self._says_own_name(self._mouth.sounding):
                pass
            case Woke(at):
                self._events.publish(Woken(at))
                self.apply(signal)
            case SpeechStarted() if self.talk.hearing in (Hearing.ASLEEP, Hearing.WAITING):
                speaking = self.talk.saying is not Saying.NOTHING
                self._own_words = self._mouth.sounding if speaking else ""
                self.apply(signal)
            case _:
                self.apply(signal)

    def press(self) -> None:
        """The button: stop talking, and listen."""
        at = self.ear.now if self.ear else 0
        if not self.talk.muted:
            self._events.publish(Woken(at))
        self.apply(Pressed(at))

    def mute(self, on: bool) -> None:
        self.apply(Muted(on))

    async def ask(self, text: str) -> TurnFinished:
        """A typed turn. It returns once the reply is written, and the robot speaks on."""
        async with self.dialogue.lock:
            finished: asyncio.Future[TurnFinished] = asyncio.Future()
            self._typed = finished
            self.apply(Typed(text))
            return await asyncio.shield(finished)

    def apply(self, given: Input) -> None:
        before, now = self.talk, self._clock.monotonic()
        self.talk, actions = machine.step(before, given, now, self._settings)
        for action in actions:
            self._do(action)
        if (before.shown, before.muted) != (self.talk.shown, self.talk.muted):
            self._events.publish(StateChanged(self.talk.shown, self.talk.muted))
        if self._alarm:
            self._alarm.cancel()
        if self.talk.deadline < math.inf:
            delay_s = max(self.talk.deadline - now, 0.001)
            self._alarm = asyncio.get_running_loop().call_later(delay_s, self.apply, Tick())

    def _do(self, action: Action) -> None:
        match action:
            case Follow(since) if self.ear:
                self.ear.follow(since)
            case Do.REST if self.ear:
                self.ear.rest()
            case Do.GREET:
                self._greet()
            case Prepare(text, early, silence_s):
                speech, began = self._vocaliser.begin(), self._mind.clock.monotonic() - silence_s
                turn = Turn(self._mind, self.dialogue, text, speech, early=early, began=began)
                self._prepared = turn, speech
            case Do.DISCARD if self._prepared:
                (turn, speech), self._prepared = self._prepared, None
                turn.cancel()
                speech.stop()
            case Do.COMMIT if self._prepared:
                (turn, speech), self._prepared = self._prepared, None
                turn.commit()
                typed, self._typed = self._typed, None
                if typed:
                    self._mouth.reply_on_screen(turn, speech, typed.set_result)
                else:
                    self._mouth.reply(turn, speech)
            case Do.PAUSE:
                self._mouth.pause()
            case Do.RESUME:
                self._mouth.resume()
            case Do.STOP:
                self._mouth.stop()
            case Do.RETRACT:
                self._mouth.retract()
            case Do.DELIVER:
                self._deliver()
            case Do.GIVE_UP:
                self.outbox.apologise("mind.spoke_too_long")

    async def _understand(self, transcript: Transcript) -> None:
        understood = await self._mind.understand(self.dialogue, transcript.text)
        ringing = self.talk.saying is Saying.RING
        sense = sense_of(
            transcript.text,
            understood,
            self._mind.locale,
            own_words=self._own_words,
            ringing=ringing,
        )
        silence_s = self.ear.now - transcript.until if self.ear else 0
        addressed = transcript.addressed and not self._says_own_name(self._own_words)
        self.apply(
            Words(
                transcript.text,
                sense,
                transcript.until,
                silence_s,
                addressed and sense is not Sense.ECHO,
                self._mouth.unanswered,
            )
        )

    def _says_own_name(self, own_words: str) -> bool:
        return bool(own_words and self.ear and self.ear.hears_name_in(own_words))

    def _greet(self) -> None:
        if self._settings.wake.chime and not self.outbox.is_quiet:
            self._vocaliser.chime()
        if self._mind.model:
            self._spawn(self._mind.model.warm())

    def _deliver(self) -> None:
        waiting = self.outbox.take()
        if isinstance(waiting, Ring):
            self._mouth.ring(waiting, self._settings.timers, partial(self.outbox.rang, waiting))
        else:
            self._mouth.announce(waiting, aloud=not self.outbox.is_quiet)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
