"""The function-calling loop: ask, run the calls, and ask again until the model stops."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from robot.core.answers import Json
from robot.core.services import Asker
from robot.core.threads import in_thread
from robot.memory import recall
from robot.mind import prompt
from robot.mind.actions import Actions
from robot.mind.dialogue import Dialogue
from robot.mind.history import step_messages
from robot.mind.model import Model
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Message
from robot.mind.reply import MAX_REPLY_CHARS, Reply

if TYPE_CHECKING:
    from robot.mind.mind import Mind

RECALL_WITHIN_S = 1
_WORTH_A_RETRY = (Cause.BAD_CALL, Cause.NO_NETWORK, Cause.SERVER, Cause.CUT)
_MAY_BE_THE_HISTORY = (Cause.TOO_LONG, Cause.REFUSED)


class _RanOn(Exception):
    """The model has written more than any reply may hold."""


class Loop:
    def __init__(
        self,
        mind: Mind,
        model: Model,
        dialogue: Dialogue,
        actions: Actions,
        reply: Reply,
        mark: Callable[[str], None],
    ) -> None:
        self._mind = mind
        self._model = model
        self._dialogue = dialogue
        self._actions = actions
        self._reply = reply
        self._mark = mark
        self._jpegs: list[bytes] = []
        self._with_history = True

    async def run(self, text: str) -> None:
        """Raises ModelError. What was said and done until then stands."""
        services = self._dialogue.services_at(self._mind.clock.now())
        asker: Asker = services[Asker]
        request = prompt.request(text, asker, self._dialogue.pose, await self._recall(text, asker))
        self._mark("recalled")
        choice = self._mind.settings.tools.choice
        for _ in range(self._mind.settings.llm.max_rounds):
            if self._actions.steps and choice != "none":
                choice = "auto"  # forced for the first round only, or it could never stop
            offered = self._mind.executor.toolbox.offered(services)
            message = await self._ask(request, prompt.tools(offered, choice))
            if not message.requests or choice == "none":
                return
            outcomes = await self._actions.run(
                message.requests, len(self._reply.text), message.extra, by_model=True
            )
            at_once = self._reply.is_spoken and all(o.speaks_for_itself for o in outcomes)
            for outcome in outcomes:
                if not outcome.ends_the_turn and (at_once or outcome.answer.must_say):
                    self._reply.announce(outcome.answer.say)
            if any(outcome.ends_the_turn for outcome in outcomes):
                return
            self._jpegs = [o.answer.jpeg for o in outcomes if o.answer.jpeg] or self._jpegs
        raise ModelError(Cause.ROUNDS)

    async def _recall(self, text: str, asker: Asker) -> str:
        if not (store := self._dialogue.store):
            return ""
        try:
            async with asyncio.timeout(RECALL_WITHIN_S):
                return await in_thread(recall, store, text, asker, self._dialogue.locale)
        except TimeoutError:
            return ""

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
            prompt.opening(self._mind.settings, self._dialogue.locale),
            *self._past(),
            request,
            *step_messages(tuple(self._actions.steps), self._reply.text),
            *([prompt.pictures(self._jpegs)] if self._jpegs else []),
        ]
        self._mark("asked")
        try:
            return await self._model.ask(messages, tools, self._on_text)
        except _RanOn:
            return Message()
        finally:
            self._reply.end_passage()

    def _past(self) -> list[Json]:
        if not self._with_history:
            return []
        return self._dialogue.history.messages(self._mind.clock.now(), self._model.calls_tools)

    def _on_text(self, piece: str) -> None:
        self._mark("first_token")
        self._reply.write(piece)
        if len(self._reply.text) >= MAX_REPLY_CHARS:
            raise _RanOn
