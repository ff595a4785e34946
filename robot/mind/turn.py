"""One request and its reply. Until it is committed, a turn runs no tool and stores nothing."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from robot.core.answers import Call, Called, Control
from robot.core.events import Heard, TurnFinished
from robot.core.services import Pose
from robot.memory import Exchange
from robot.mind.actions import Actions, as_event
from robot.mind.command import Command, Confirmation, Detail
from robot.mind.dialogue import Acted, Dialogue
from robot.mind.executor import Outcome
from robot.mind.history import PastTurn
from robot.mind.loop import Loop
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Request
from robot.mind.reply import Listener, Reply
from robot.mind.text import well_formed

if TYPE_CHECKING:
    from robot.mind.mind import Mind

log = logging.getLogger(__name__)

MAX_REQUEST_CHARS = 4000


class Route(StrEnum):
    COMMAND = auto()
    MODEL = auto()
    NONE = auto()


class Turn:
    """It starts at once. Its caller then cancels it, or commits and later finishes it."""

    def __init__(
        self,
        mind: Mind,
        dialogue: Dialogue,
        text: str,
        listener: Listener | None = None,
        *,
        early: bool = False,
        began: float | None = None,
        overheard: bool = False,
    ) -> None:
        """`early` lets it ask the model before the commit. Stages are timed from `began`."""
        self.text = well_formed(text[: MAX_REQUEST_CHARS + 1])
        self.reply = Reply(dialogue.locale, listener)
        self.question: Detail | Confirmation | None = None
        self._question_heard_at = 0  # in characters of the reply
        self._mind = mind
        self._dialogue = dialogue
        self._early = early
        self._time = mind.clock.now()
        self._began = mind.clock.monotonic() if began is None else began
        self._stages: dict[str, float] = {}
        self._route = Route.NONE
        self._actions = Actions(mind.executor, dialogue, mind.clock, self._report, overheard)
        self.mark("heard")
        self._task = asyncio.create_task(self._run())

    @property
    def has_acted(self) -> bool:
        return bool(self._actions.steps)

    @property
    def control(self) -> Control | None:
        return next((o.answer.control for o in self._actions.outcomes if o.answer.control), None)

    def mark(self, stage: str) -> None:
        self._stages.setdefault(stage, round(self._mind.clock.monotonic() - self._began, 3))

    def commit(self) -> None:
        self.mark("committed")
        self._report(Heard(self.text))
        self._actions.committed.set()

    def cancel(self) -> None:
        self._task.cancel()

    async def written(self) -> None:
        """Wait until the reply is whole."""
        await asyncio.wait([self._task])

    def finish(self, delivered: str | None = None) -> TurnFinished:
        """Stop, and record the turn with as much of its reply as reached the person."""
        self.cancel()
        dialogue, actions = self._dialogue, self._actions
        reply = self.reply.text if delivered is None else delivered
        # Only a question that was heard can be answered.
        heard = len(reply) > self._question_heard_at
        dialogue.ask(self.question if heard else None, self._mind.clock.now())
        calls = tuple(map(as_event, actions.outcomes))
        dialogue.begin_turn(self._mind.clock.now())
        dialogue.end_turn(Acted(self._time, calls), private=actions.private)
        answered = self._route is not Route.NONE
        if not actions.private:
            dialogue.last_reply = self.reply.text or dialogue.last_reply
            if answered:  # a request that the server refused would be refused again
                dialogue.history.add(PastTurn(self._time, self.text, reply, tuple(actions.steps)))
            if dialogue.recorded and (store := dialogue.store):
                recallable = answered and self._worth_recalling()
                exchange = Exchange(self._time, dialogue.speaker, self.text, reply, recallable)
                self._mind.store_soon(lambda: store.record(exchange))
        pose = dialogue.pose or Pose()
        finished = TurnFinished(
            self.text, self._route, calls, reply.strip(), pose, dict(self._stages), actions.private
        )
        self._report(finished)
        return finished

    def _worth_recalling(self) -> bool:
        tools = [outcome.tool for outcome in self._actions.outcomes]
        if not tools:
            return self._route is Route.MODEL
        return any(tool and not tool.trivial for tool in tools)

    def _report(self, event: Heard | Called | TurnFinished) -> None:
        if self._dialogue.recorded:  # what is said elsewhere is not for the desk's page
            self._mind.events.publish(event)

    async def _run(self) -> None:
        try:
            await self._answer()
        except TimeoutError:
            self._apologise(ModelError(Cause.SLOW, "no answer within llm.deadline_s"))
        except ModelError as error:
            self._apologise(error)
        except Exception:
            log.exception("A turn failed")
            self._say("mind.broke")

    async def _answer(self) -> None:
        if len(self.text) > MAX_REQUEST_CHARS:
            self._say("mind.too_long", limit=MAX_REQUEST_CHARS)
            return
        await self._mind.stored()
        await self._dialogue.catch_up()
        match await self._mind.understand(self._dialogue, self.text):
            case Confirmation(calls):
                outcomes = await self._call(calls, confirmed=True)
                if self._mind.model and not any(o.answer.say or o.answer.control for o in outcomes):
                    await self._converse()  # for the model to put the result into words
                else:
                    self._conclude(outcomes)
            case Command() as command:
                outcomes = await self._call(command.calls)
                self._conclude(outcomes, worded=bool(command.reply))
                if not any(o.needs_yes or (o.failed and not o.tool) for o in outcomes):
                    self.reply.say(command.reply)  # not the time, if the clock is switched off
                self.question = self.question or command.missing
            case None:
                await self._converse()

    async def _call(self, calls: Sequence[Call], confirmed: bool = False) -> list[Outcome]:
        self._route = Route.COMMAND
        requests = [Request.of(call) for call in calls]
        return await self._actions.run(requests, 0, {}, confirmed=confirmed) if requests else []

    async def _converse(self) -> None:
        if not (model := self._mind.model):
            self._say("mind.no_model" if self._dialogue.recorded else "mind.no_model_away")
            return
        if not self._early:
            await self._actions.committed.wait()
        self._route = Route.MODEL
        loop = Loop(self._mind, model, self._dialogue, self._actions, self.reply, self.mark)
        async with asyncio.timeout(self._mind.settings.llm.deadline_s):
            await loop.run(self.text)
        outcomes = self._actions.outcomes
        if not (self.reply.text or outcomes):
            raise ModelError(Cause.EMPTY)
        if self.reply.text:
            self._admit_failures()
            outcomes = [outcome for outcome in outcomes if outcome.ends_the_turn]
        self._conclude(outcomes)

    def _admit_failures(self) -> None:
        """Whatever the model has promised, a change that failed and was not made good is told."""
        for outcome in self._actions.unmade_changes():
            self._say("mind.not_done", reason=outcome.answer.say)

    def _conclude(self, outcomes: Sequence[Outcome], worded: bool = False) -> None:
        """Speak the tools' own sentences, any question last. `worded`: a sentence will follow."""
        if self.control in (Control.STOP, Control.SLEEP) and (body := self._dialogue.body):
            body.stop()
        for outcome in sorted(outcomes, key=lambda outcome: outcome.needs_yes):
            if outcome.needs_yes:  # a yes to the model's words before it must not count
                self._question_heard_at = len(self.reply.text) + len(outcome.answer.say) // 2
            if outcome.answer.control is Control.REPEAT:
                self.reply.say(
                    self._dialogue.last_reply or self._dialogue.locale.say("mind.nothing_said")
                )
            elif outcome.answer.say or outcome.answer.control:
                self.reply.say(outcome.answer.say)
            elif not worded:
                self._say("mind.done")
        if waiting := tuple(o.after_a_yes for o in outcomes if o.after_a_yes):
            self.question = Confirmation(waiting)

    def _apologise(self, error: ModelError) -> None:
        log.warning("No answer from the model: %s", error)
        if not self.reply.text and not self.has_acted:
            self._route = Route.NONE
        for outcome in self._actions.outcomes:  # or the person would set the timer again
            done = outcome.speaks_for_itself or outcome.answer.undo or outcome.answer.must_say
            if done and outcome.answer.say not in self.reply.text:
                self.reply.say(outcome.answer.say)
        self._admit_failures()
        self._say(f"model.{error.cause}", detail=error.detail)

    def _say(self, key: str, **values: object) -> None:
        self.reply.say(self._dialogue.locale.say(key, **values))
