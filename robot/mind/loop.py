"""The function-calling loop: ask, run the calls, and ask again until the model stops."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from robot.core.answers import Json
from robot.core.clocks import Clock
from robot.core.services import Asker, Services
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.mind import prompt
from robot.mind.actions import Actions
from robot.mind.dialogue import Dialogue
from robot.mind.history import Step, step_messages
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
        self._with_history = True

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
        request = prompt.request(utterance.text, services[Asker], self._dialogue.pose, context)
        self._mark("recalled")
        choice = self._settings.tools.choice
        for _ in range(self._settings.llm.max_rounds):
            if self._actions.steps and choice != "none":
                choice = "auto"  # forced for the first round only, or it could never stop
            offered = self._adviser.toolbox.offered(services, to_model=True)
            message = await self._ask(request, prompt.tools(offered, choice))
            if not message.calls or choice == "none" or not await self._act(message):
                return
        raise ModelError(Cause.ROUNDS)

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

    async def _ask(self, request: Json, tools: Json) -> Message:
        """One more try, if nothing has been said yet and it may help."""
        said = self._reply.text
        try:
            return await self._stream(request, tools)
        except ModelError as error:
            if self._reply.text != said:
                raise
            if error.cause in _MAY_BE_THE_HISTORY and self._past():
                self._with_history = False
                message = await self._stream(request, tools)
                self._dialogue.history.clear()
                return message
            if error.cause in _WORTH_A_RETRY:
                return await self._stream(request, tools)
            raise

    async def _stream(self, request: Json, tools: Json) -> Message:
        messages = [
            prompt.opening(self._settings, self._reply.locale),
            *self._past(),
            request,
            *step_messages(tuple(self._actions.steps), self._reply.text),
            *([prompt.pictures(self._jpegs)] if self._jpegs else []),
        ]
        self._mark("asked")
        try:
            return await self._adviser.model.ask(messages, tools, self._on_text)
        except _RanOn:
            return Message()
        finally:
            self._reply.end_passage()

    def _past(self) -> list[Json]:
        if not self._with_history:
            return []
        adviser = self._adviser
        return self._dialogue.history.messages(adviser.clock.now(), adviser.model.calls_tools)

    def _on_text(self, piece: str) -> None:
        self._mark("first_token")
        self._reply.write(piece)
        if len(self._reply.text) >= MAX_REPLY_CHARS:
            raise _RanOn
