"""The function-calling loop: ask, run the calls, and ask again until the model stops."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from robot.core.clocks import Clock
from robot.core.services import Asker, Services
from robot.core.settings import Settings
from robot.core.settings.mind import Llm
from robot.core.threads import in_thread
from robot.mind import prompt
from robot.mind.actions import Actions
from robot.mind.briefing import Briefing
from robot.mind.dialogue import Dialogue
from robot.mind.history import Flaw, Step
from robot.mind.model import Model
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Message
from robot.mind.reply import MAX_REPLY_CHARS, Reply
from robot.mind.toolbox import Toolbox
from robot.mind.utterance import Utterance

CONTEXT_WITHIN_S = 1
_WORTH_A_RETRY = (Cause.BAD_CALL, Cause.NO_NETWORK, Cause.SERVER, Cause.CUT)
_MAY_BE_THE_HISTORY = (Cause.TOO_LONG, Cause.REFUSED)


@dataclass(frozen=True)
class Adviser:
    """The model, and what it is briefed from."""

    model: Model
    settings: Settings
    toolbox: Toolbox
    contexts: Sequence[Callable[[str, Services], str]]
    clock: Clock

    @property
    def may_have_little_context(self) -> bool:
        """Whoever raises the history's length has given the server the context for it."""
        raised = self.settings.llm.history_chars > Llm().history_chars
        return not (raised or self.model.server.is_openai)


class _RanOn(Exception):
    """The model has written more than any reply may hold."""


class Loop:
    def __init__(
        self,
        adviser: Adviser,
        dialogue: Dialogue,
        actions: Actions,
        reply: Reply,
        mark: Callable[[str], None],
    ) -> None:
        self._adviser = adviser
        self._settings = adviser.settings
        self._dialogue = dialogue
        self._actions = actions
        self._reply = reply
        self._mark = mark
        self._jpegs: list[bytes] = []
        self._written_chars = 0

    async def run(self, utterance: Utterance) -> None:
        """Raises ModelError. What was said and done until then stands."""
        try:
            async with asyncio.timeout(self._settings.llm.deadline_s):
                await self._rounds(utterance)
        except TimeoutError:
            raise ModelError(Cause.SLOW, "no answer within llm.deadline_s") from None

    async def _rounds(self, utterance: Utterance) -> None:
        services = self._dialogue.services_at(self._adviser.clock.now(), utterance)
        context = await self._context(utterance.text, services)
        self._mark("recalled")
        briefing = Briefing(
            opening=prompt.opening(self._settings, self._reply.locale),
            note=prompt.note(services[Asker], self._dialogue.pose),
            passages=context,
            heard=utterance.text,
        )
        for _ in range(self._settings.llm.max_rounds):
            briefing = self._brought_up_to_date(briefing, services)
            message = await self._ask(briefing)
            if not self._wants_to_act(message) or not await self._act(message):
                return
        raise ModelError(Cause.ROUNDS)

    def _brought_up_to_date(self, briefing: Briefing, services: Services) -> Briefing:
        choice = self._settings.tools.choice
        if self._actions.steps and choice != "none":
            choice = "auto"  # forced for the first round only, or it could never stop
        return replace(
            briefing,
            offered=self._adviser.toolbox.offered(services, to_model=True),
            choice=choice,
            past=self._dialogue.history.turns(self._adviser.clock.now()),
            steps=tuple(self._actions.steps),
            said=self._reply.text,
            jpegs=self._jpegs,
        )

    def _wants_to_act(self, message: Message) -> bool:
        if self._settings.tools.choice == "none":
            if message.has_calls_in_text:
                raise ModelError(Cause.BAD_TEXT_CALL, 'tools.choice is "none"')
            return False
        earlier = [attempt for step in self._actions.steps for attempt in step.attempts]
        if any(c.is_too_long for c in message.calls) and any(
            attempt.flaw is Flaw.TOO_LONG for attempt in earlier
        ):
            raise ModelError(Cause.LONG_ARGUMENTS, "twice in one turn")
        if message.has_calls_in_text:  # a small model echoes the call whose result it has just read
            made = [attempt.call for attempt in earlier]
            message.calls = [call for call in message.calls if call.as_attempt().call not in made]
        return bool(message.calls)

    async def _act(self, message: Message) -> bool:
        """False if the model has no more to say."""
        attempts = tuple(call.as_attempt() for call in message.calls)
        step = Step(attempts, len(self._reply.text), message.extra)
        outcomes = await self._actions.run(step, by_model=True)
        at_once = self._reply.is_spoken and all(o.speaks_for_itself for o in outcomes)
        for outcome in outcomes:
            if not outcome.ends_the_turn and (at_once or outcome.answer.must_say):
                self._reply.announce(outcome.answer.say)
        self._jpegs = [o.answer.jpeg for o in outcomes if o.answer.jpeg] or self._jpegs
        return not any(outcome.ends_the_turn for outcome in outcomes)

    async def _context(self, text: str, services: Services) -> str:
        passages = []
        with suppress(TimeoutError):
            async with asyncio.timeout(CONTEXT_WITHIN_S):
                for context in self._adviser.contexts:
                    passages.append(await in_thread(context, text, services))
        return "\n\n".join(filter(None, passages))

    async def _ask(self, briefing: Briefing) -> Message:
        """One more try, if nothing has been said yet and it may help."""
        model = self._adviser.model
        try:
            message = await self._stream(briefing)
        except ModelError as error:
            if self._reply.text != briefing.said:
                raise
            return await self._ask_again(briefing, error)
        model.refused_tools = False
        return message

    async def _ask_again(self, briefing: Briefing, error: ModelError) -> Message:
        model = self._adviser.model
        if error.cause is Cause.NO_TOOLS:
            if model.refused_tools:
                return await self._stream(briefing.without_tools())
            model.refused_tools = True  # the person is told this once
        if error.cause in _MAY_BE_THE_HISTORY and briefing.past:
            message = await self._stream(replace(briefing, past=()))
            self._dialogue.history.clear()
            return message
        if error.cause in _WORTH_A_RETRY:
            return await self._stream(briefing)
        raise error

    async def _stream(self, briefing: Briefing) -> Message:
        if self._adviser.may_have_little_context:
            briefing = await in_thread(briefing.fitted)
        self._mark("asked")
        self._written_chars = 0
        on_reasoning = partial(self._take_back, len(self._reply.text))
        try:
            return await self._adviser.model.ask(
                briefing.body(), briefing.offered, self._on_text, on_reasoning
            )
        except _RanOn:
            return Message({})
        finally:
            self._reply.end_passage()

    def _on_text(self, piece: str) -> None:
        self._mark("first_token")
        self._reply.write(piece[: MAX_REPLY_CHARS - self._written_chars])
        self._written_chars += len(piece)  # the reply leaves out what only repeats a tool
        if max(self._written_chars, len(self._reply.text)) >= MAX_REPLY_CHARS:
            raise _RanOn

    def _take_back(self, kept_chars: int) -> None:
        self._written_chars = 0
        self._reply.take_back(kept_chars)
