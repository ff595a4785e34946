"""Feeds the state machine, and does what it says."""

import asyncio
import math
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from typing import Any

from hardware.audio import Samples
from robot.conversation import machine
from robot.conversation.actions import Action, Do, Follow, Foresee, Prepare
from robot.conversation.caller import Caller
from robot.conversation.ducking import duck, over_music
from robot.conversation.herald import Herald
from robot.conversation.hushing import hushes
from robot.conversation.inputs import (
    Asking,
    Hushed,
    Input,
    Muted,
    Pressed,
    RingOver,
    Sense,
    Tick,
    Words,
)
from robot.conversation.mouth import Mouth
from robot.conversation.preparation import Preparation
from robot.conversation.reception import Reception
from robot.conversation.state import Hearing, Saying, Talk
from robot.conversation.transcript_sense import may_go_ahead, sense_of
from robot.core.answers import Control
from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.events import Events, State, StateChanged, TurnFinished, Woken
from robot.core.notices import NoticeSource
from robot.core.services import Voice
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.voices import Voices
from robot.hearing.ear import Ear
from robot.hearing.signals import Forecast, Signal, SpeechStarted, Transcript, Woke
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.mind import Mind
from robot.mind.turn import Turn
from robot.mind.utterance import Source
from robot.voice import Speech, Vocaliser
from robot.voice.music import Music

LOOK_EVERY_S = 0.25
LOOK_AT_REST_S = 0.5
RING_STEP_S = 0.1
NAME_FOUND_WITHIN_S = 2  # a wake phrase is noticed only after the speech that holds it


class Conversation:
    """Everything here runs on the event loop."""

    def __init__(
        self,
        mind: Mind,
        dialogue: Dialogue,
        vocaliser: Vocaliser,
        settings: Settings,
        clock: Clock,
        events: Events,
        sources: Sequence[NoticeSource] = (),
    ) -> None:
        self.ear: Ear | None = None  # until its models have loaded
        self.talk = Talk()
        self.dialogue = dialogue
        self.vocaliser = vocaliser
        self._mind = mind
        self._settings = settings
        self._events = events
        self._clock = clock
        self._music: Music = dialogue.services[Music]
        self._mouth = Mouth(vocaliser, events, self.apply)
        self._herald = Herald(
            vocaliser, self._mouth, dialogue.services[Voice], sources, settings, clock, events
        )
        self._next = Preparation(mind, dialogue, vocaliser, settings)
        self._caller = Caller(dialogue.services.get(Voices))
        self.reception = Reception(
            mind, dialogue, self._herald, self._mouth, lambda: self.talk, self.apply
        )
        self._elsewhere_until = -math.inf  # someone is speaking into another microphone
        self._answer = ""  # the prepared words, if they are for a script's question
        self._own_words = ""  # what the robot was saying when the latest speech began
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_resting(self) -> bool:
        return self.talk.shown is State.ASLEEP

    @property
    def state(self) -> State:
        """As `talk.shown`, but a turn that has not taken the floor counts too."""
        return State.THINKING if self.reception.unspoken else self.talk.shown

    async def run(self) -> None:
        """Offer the floor to rings and announcements, until cancelled."""
        while True:
            await self.look()
            await asyncio.sleep(LOOK_AT_REST_S if self.is_resting else LOOK_EVERY_S)

    async def look(self) -> None:
        await self._herald.look()
        if withdrawal := self._herald.withdrawal():
            self.apply(withdrawal)
        if waiting := self._herald.waiting():
            self.apply(waiting)

    def tick(self) -> None:
        """Act on the time that has passed."""
        replying = self.talk.saying is Saying.REPLY
        if self.talk.ringing and not self._herald.ringer.go_on(replying=replying):
            self.apply(RingOver())
        self.apply(Tick())

    async def settled(self) -> None:
        """Wait until all that was heard is understood, and all that it led to is said."""
        while busy := [
            task for task in (*self._tasks, self._mouth.task) if task and not task.done()
        ]:
            await asyncio.wait(busy)
        await self._herald.board.told()

    def reset(self) -> None:
        """Drop whatever is in progress, and sleep. A notice is kept."""
        for action in (Do.DISCARD, Do.PUT_BACK, Do.REST):
            self._do(action)
        for task in self._tasks:
            task.cancel()
        self.talk = Talk()
        self.apply(Tick())

    def hear(self, signal: Signal) -> None:
        match signal:
            case Transcript():
                heard = self._caller.screen(signal, invited=self.talk.awaited.invited)
                self._spawn(self._understand(heard))
            case Forecast():
                self._spawn(self._foresee(signal))
            case Woke() if self._says_own_name(self._sounding):
                pass
            case Woke() if self._clock.monotonic() < self._elsewhere_until:
                pass
            case Woke(at):
                self._events.publish(Woken(at))
                self.apply(signal)
            case SpeechStarted() if self.talk.hearing in (Hearing.ASLEEP, Hearing.WAITING):
                self._own_words = self._sounding if self.talk.has_the_floor else ""
                self.apply(signal)
            case _:
                self.apply(signal)

    def press(self) -> None:
        """The button: stop talking, and listen."""
        at = self.ear.now if self.ear else 0
        if not self.talk.muted:
            self._events.publish(Woken(at))
        self.apply(Pressed(at))

    def interrupt(self) -> None:
        """Cut the reply short. Requests that wait then take their turns."""
        self.reception.interrupt()

    def listen_elsewhere(self, on: bool) -> None:
        """While a request is recorded for `ask_recorded`, the robot must not obey it too."""
        if on:
            self.interrupt()
        deaf_s = NAME_FOUND_WITHIN_S + machine.MAX_REQUEST_S * on
        self._elsewhere_until = self._clock.monotonic() + deaf_s

    def mute(self, on: bool) -> None:
        if on:
            self._herald.enquiry.close()
        self.apply(Muted(on))

    async def enquire(self, question: str) -> str | None:
        """Ask aloud once the floor is free. The answer goes to the caller, and is not obeyed."""
        if self.talk.muted:
            raise RobotError("The microphone is muted. Unmute it, or use /api/say.")
        if self._herald.is_quiet:
            raise RobotError("The robot asks nothing in conversation.quiet_hours. Try later.")
        return await self._herald.enquiry.put(question)

    async def ask(self, text: str) -> TurnFinished:
        """A typed turn. It returns once the reply is written, and the robot speaks on."""
        return await self.reception.serve(self.dialogue.typed(text), aloud=True)

    async def ask_recorded(self, sound: Samples) -> TurnFinished | None:
        """A turn spoken elsewhere, where its reply belongs too. None if no words are made out."""
        if not self.ear:
            return None
        text, voice = await in_thread(self.ear.request_in, sound, self._next.nearest)
        utterance = self._next.in_voice(text, voice, Source.SPOKEN)
        return await self.reception.serve(utterance, aloud=False) if text else None

    def apply(self, given: Input) -> None:
        before, now = self.talk, self._clock.monotonic()
        self.talk, actions = machine.step(
            before, over_music(given, self._music), now, self._settings
        )
        duck(self._music, before, given, self.talk)
        for action in actions:
            self._do(action)
        if not self.talk.awaits_words:
            self._next.drop_the_foreseen()
        if self._herald.enquiry.is_open and self.talk.hearing is Hearing.ASLEEP:
            self._herald.enquiry.close()
        if (before.shown, before.muted) != (self.talk.shown, self.talk.muted):
            self._events.publish(StateChanged(self.talk.shown, self.talk.muted))
        self._tick_by(min(self.talk.deadline - now, RING_STEP_S if self.talk.ringing else math.inf))

    @property
    def _sounding(self) -> str:
        return f"{self._mouth.sounding} {self._herald.ringer.sounding}".strip()

    def _tick_by(self, delay_s: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        if delay_s < math.inf:
            self._alarm = asyncio.get_running_loop().call_later(max(delay_s, 0.001), self.tick)

    def _do(self, action: Action) -> None:
        match action:
            case Follow(since) if self.ear and self.talk.has_the_floor:
                self.ear.follow(since, self._next.nearest_or_stop)
            case Follow(since) if self.ear:
                self.ear.follow(since, self._next.nearest)
            case Do.REST if self.ear:
                self.ear.rest()
            case Do.GREET:
                self._greet()
            case Foresee(forecast):
                self._next.foresee(forecast)
            case Prepare():
                self._prepare(action)
            case Do.DISCARD:
                self._next.discard()
            case Do.COMMIT if self._answer:
                self._next.discard()
                self._herald.enquiry.close(self._answer)
                self._mouth.remark(self.dialogue.locale.say("mind.noted"))
            case Do.COMMIT if prepared := self._next.take():
                self._commit(*prepared)
            case Do.PAUSE:
                self._mouth.pause()
                self._herald.ringer.pause()
            case Do.RESUME:
                self._mouth.resume()
                self._herald.ringer.resume()
            case Do.STOP:
                self._mouth.stop()
            case Do.RETRACT:
                self._mouth.retract()
            case Do.DELIVER:
                self._caller.forget()
                if self._herald.deliver().asks:  # its yes must confirm nothing of the robot's
                    self.dialogue.ask(None, self._clock.now())
            case Do.PUT_BACK:
                self._herald.put_back()
            case Do.HUSH:
                self._herald.hush()
            case Do.END_RING:
                self._herald.end_ring()
            case Do.ASK_AGAIN:
                self._mouth.remark(self.dialogue.locale.data("hearing")["unclear"], asks=True)
            case Do.GIVE_UP:
                self._herald.apologise("mind.spoke_too_long")

    def _prepare(self, request: Prepare) -> None:
        is_command = self._next.understood and self._next.understood.command
        ticket = self.reception.admitted
        is_ours = ticket or (is_command and (self.talk.ringing or not request.overheard))
        self._answer = request.text if self._herald.enquiry.is_open and not is_ours else ""
        early = request.early and not self._answer
        self._next.begin(replace(request, early=early), ticket)

    def _commit(self, turn: Turn, speech: Speech) -> None:
        turn.commit()
        ticket, self.reception.admitted = self.reception.admitted, None
        if self.talk.ringing:
            if not ticket:  # the ring has paused for the person, and stays so for the reply
                self._herald.ringer.fall_silent()
                self._herald.ringer.resume()
            self._spawn(self._hush_if_asked(turn, bool(self.dialogue.question(self._clock.now()))))
        elif self._herald.board.unheard_rings:
            self._spawn(self._dismiss_if_asked(turn))
        if ticket:
            self._caller.forget()
            self._mouth.reply_on_screen(turn, speech, ticket.finished.set_result)
        else:
            self._mouth.reply(turn, speech)

    async def _foresee(self, forecast: Forecast) -> None:
        utterance = self._next.in_voice(forecast.text, forecast.voice, Source.SPOKEN)
        understood = await self._mind.understand(self.dialogue, utterance)
        may_go = may_go_ahead(forecast.text, understood.command, Locale(utterance.language))
        if may_go and not self._herald.enquiry.is_open:
            self.apply(Asking(forecast))

    async def _understand(self, transcript: Transcript) -> None:
        self._next.voice = transcript.voice
        utterance = self._next.spoken(transcript.text)
        self._next.understood = understood = await self._mind.understand(self.dialogue, utterance)
        sense = sense_of(
            transcript.text,
            understood.command,
            Locale(utterance.language),
            own_words=self._own_words,
            ringing=self.talk.ringing,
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
                transcript.unclear,
            )
        )
        self._next.understood = None  # it was for these words alone

    def _says_own_name(self, own_words: str) -> bool:
        return bool(own_words and self.ear and self.ear.hears_name_in(own_words))

    def _greet(self) -> None:
        if self._settings.wake.chime and not self._herald.is_quiet:
            self.vocaliser.chime()
        self._spawn(self._mind.warm())

    async def _hush_if_asked(self, turn: Turn, is_an_answer: bool) -> None:
        if await hushes(turn, is_an_answer=is_an_answer):
            self.apply(Hushed())

    async def _dismiss_if_asked(self, turn: Turn) -> None:
        await turn.written()
        if turn.control is Control.STOP:
            self._herald.dismiss_the_unheard()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
