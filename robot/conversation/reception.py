"""Serves the requests that come whole: typed, or recorded elsewhere."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from robot.conversation.herald import Herald
from robot.conversation.inputs import Input, Interrupted, Typed, Withdrawn
from robot.conversation.mouth import Mouth
from robot.conversation.state import Hearing, Saying, Talk
from robot.conversation.tickets import Ticket, Tickets
from robot.conversation.transcript_sense import is_hush
from robot.core.answers import Control
from robot.core.events import TurnFinished
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.mind import Mind
from robot.mind.turn import Turn
from robot.mind.utterance import Utterance


class Reception:
    def __init__(
        self,
        mind: Mind,
        dialogue: Dialogue,
        herald: Herald,
        mouth: Mouth,
        talk: Callable[[], Talk],
        apply: Callable[[Input], None],
    ) -> None:
        self.tickets = Tickets()
        self.admitted: Ticket | None = None  # until its turn is committed
        self.unspoken: Turn | None = None  # a turn that leaves the floor to a notice
        self._mind = mind
        self._dialogue = dialogue
        self._herald = herald
        self._mouth = mouth
        self._talk = talk
        self._apply = apply

    async def serve(self, utterance: Utterance, *, aloud: bool) -> TurnFinished:
        with self.tickets.take(utterance, aloud=aloud) as ticket:
            if not ticket.called.is_set():
                await self._interrupt_if_asked(ticket)
            await ticket.called.wait()
            await self._herald.board.told()  # "snooze" must find the ring
            if self._gives_way(utterance):
                return await self._answer_unspoken(utterance)
            self.admitted = ticket
            self._apply(Typed(utterance.text, ticket.interrupts))
            return await asyncio.shield(ticket.finished)

    def interrupt(self) -> None:
        if self.unspoken:
            self.unspoken.cancel()
            self.unspoken = None
        self._apply(Interrupted())

    async def _interrupt_if_asked(self, ticket: Ticket) -> None:
        command = None
        with suppress(Exception):  # a skill's fault, which the request's own turn will report
            command = (await self._mind.understand(self._dialogue, ticket.utterance)).command
        if command and command.interrupts and self.tickets.put_next(ticket):
            self.interrupt()

    def _gives_way(self, typed: Utterance) -> bool:
        """Or a run of typed requests would keep the floor, and no announcement be heard."""
        talk = self._talk()
        if self._herald.enquiry.is_open:
            return not talk.ringing
        in_a_turn = talk.hearing is not Hearing.ASLEEP or self._mouth.is_in_a_spoken_turn
        is_busy = in_a_turn or talk.ringing or is_hush(typed.text, Locale(typed.language))
        return self._herald.has_news and not is_busy

    async def _answer_unspoken(self, typed: Utterance) -> TurnFinished:
        turn = self.unspoken = self._mind.begin(self._dialogue, typed)
        turn.commit()
        try:
            await turn.written()
            if self.unspoken:
                turn.mark("written")
        finally:
            finished, self.unspoken = turn.finish(), None
        if turn.control in (Control.STOP, Control.SLEEP) and self._talk().saying is Saying.NOTICE:
            self._apply(Withdrawn())
        return finished
