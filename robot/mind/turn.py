"""One request and its reply. Until it is committed, a turn runs no tool and stores nothing."""

import asyncio
import logging
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from robot.core.answers import Called, Control
from robot.core.clocks import Clock
from robot.core.events import Events, Heard, TurnFinished
from robot.core.services import Pose
from robot.kit.command import Command
from robot.kit.journal import Exchange
from robot.language import Locale
from robot.mind import telling
from robot.mind.actions import Actions
from robot.mind.dialogue import Acted, Dialogue
from robot.mind.executor import Executor, Outcome
from robot.mind.history import Attempt, PastTurn, Step
from robot.mind.loop import Adviser, Loop
from robot.mind.model.failures import Cause, ModelError
from robot.mind.reply import Listener, Reply
from robot.mind.text import well_formed
from robot.mind.understanding import Understander, Understanding
from robot.mind.utterance import MAX_REQUEST_CHARS, Utterance

log = logging.getLogger(__name__)


class Route(StrEnum):
    COMMAND = auto()
    MODEL = auto()
    NONE = auto()


@dataclass(frozen=True)
class Faculties:
    """All that a turn uses besides its dialogue."""

    understander: Understander
    executor: Executor
    adviser: Adviser | None
    clock: Clock
    events: Events


class Turn:
    """It starts at once. Its caller then cancels it, or commits and later finishes it."""

    def __init__(
        self,
        faculties: Faculties,
        dialogue: Dialogue,
        utterance: Utterance,
        listener: Listener | None,
        understood: Understanding | None,
        early: bool,
        waited_s: float,
    ) -> None:
        """`early` lets it ask the model before the commit."""
        self.text = well_formed(utterance.text[: MAX_REQUEST_CHARS + 1])
        self.reply = Reply(Locale(utterance.language), listener)
        self.question: Command | None = None
        self._utterance = replace(utterance, text=self.text)
        self._faculties = faculties
        self._clock = faculties.clock
        self._dialogue = dialogue
        self._early = early
        self._time = self._clock.now()
        self._stages: dict[str, float] = {}
        self._route = Route.NONE
        self._skill: str | None = None
        self._actions = Actions(
            faculties.executor, dialogue, self._utterance, self._clock, self._report
        )
        self.date_from(waited_s)
        self._task = asyncio.create_task(self._run(understood))

    @property
    def has_acted(self) -> bool:
        return bool(self._actions.steps)

    @property
    def control(self) -> Control | None:
        return next((o.answer.control for o in self._actions.outcomes if o.answer.control), None)

    def date_from(self, waited_s: float) -> None:
        """The request, which has just been heard, ended that long ago."""
        now = self._stages["heard"] = self._clock.monotonic()
        self._ended = now - waited_s

    def mark(self, stage: str) -> None:
        self._stages.setdefault(stage, self._clock.monotonic())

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
        dialogue, now = self._dialogue, self._clock.now()
        calls, private = tuple(self._actions.called), self._actions.private
        reply = self.reply.text if delivered is None else delivered
        dialogue.ask(self.question if self.reply.is_asked_by(reply) else None, now)
        dialogue.break_the_quiet(now, self._utterance.voice)
        dialogue.last_language = self._utterance.language
        dialogue.end_turn(Acted(self._time, calls), private=private)
        if not private:
            self._record(reply)
        finished = TurnFinished(
            self.text,
            self._route,
            calls,
            reply.strip(),
            dialogue.pose or Pose(),
            {stage: round(max(at - self._ended, 0), 3) for stage, at in self._stages.items()},
            private,
            self._skill if self._route is Route.COMMAND else None,
            dialogue.speaker or dialogue.recognised(self._utterance, now) or None,
            self._utterance.language,
        )
        self._report(finished)
        return finished

    def _record(self, reply: str) -> None:
        dialogue, answered = self._dialogue, self._route is not Route.NONE
        dialogue.last_reply = self.reply.text or dialogue.last_reply
        if answered:  # a request that the server refused would be refused again
            dialogue.history.add(PastTurn(self._time, self.text, reply, tuple(self._actions.steps)))
        if dialogue.recorded and dialogue.journal:
            speaker = dialogue.speaker or dialogue.recognised(self._utterance, self._clock.now())
            recallable = answered and self._worth_recalling()
            dialogue.journal.record(Exchange(self._time, speaker, self.text, reply, recallable))

    def _worth_recalling(self) -> bool:
        tools = [outcome.tool for outcome in self._actions.outcomes]
        if not tools:
            return self._route is Route.MODEL
        return any(tool and not tool.trivial for tool in tools)

    def _report(self, event: Heard | Called | TurnFinished) -> None:
        if self._dialogue.recorded:  # what is said elsewhere is not for the desk's page
            self._faculties.events.publish(event)

    async def _run(self, understood: Understanding | None) -> None:
        try:
            await self._answer(understood)
        except ModelError as error:
            self._apologise(error)
        except Exception:
            log.exception("A turn failed")
            self._say("mind.broke")

    async def _answer(self, understood: Understanding | None) -> None:
        if len(self.text) > MAX_REQUEST_CHARS:
            self._say("mind.too_long", limit=MAX_REQUEST_CHARS)
            return
        if not (understood and understood.holds_for(self._dialogue, self._utterance)):
            understander = self._faculties.understander
            understood = await understander.understand(self._dialogue, self._utterance)
        await (self._obey(understood.command) if understood.command else self._converse())

    async def _obey(self, command: Command) -> None:
        self._route, self._skill = Route.COMMAND, command.skill
        step = Step(tuple(map(Attempt, command.calls)))
        outcomes = (
            await self._actions.run(step, confirmed=command.confirmed) if command.calls else []
        )
        wordless = not any(o.answer.say or o.answer.control for o in outcomes)
        if command.confirmed and wordless and self._faculties.adviser:
            await self._converse()  # for the model to put the result into words
            return
        self._conclude(outcomes, worded=bool(command.reply))
        if not any(o.needs_yes or (o.failed and not o.tool) for o in outcomes):
            self.reply.say(command.reply)  # not the time, if the clock is switched off
            self.question = command if command.missing else None

    async def _converse(self) -> None:
        if not (adviser := self._faculties.adviser):
            self._say("mind.no_model")
            return
        if not self._early:
            await self._actions.committed.wait()
        self._route = Route.MODEL
        loop = Loop(adviser, self._dialogue, self._actions, self.reply, self.mark)
        await loop.run(self._utterance)
        outcomes = self._actions.outcomes
        if not (self.reply.text or outcomes):
            raise ModelError(Cause.EMPTY)
        if self.reply.text:
            telling.admit_failures(self.reply, self._actions.rounds)
            outcomes = [outcome for outcome in outcomes if outcome.ends_the_turn]
        self._conclude(outcomes)

    def _conclude(self, outcomes: list[Outcome], worded: bool = False) -> None:
        telling.tell_results(self.reply, outcomes, self._dialogue.last_reply, worded)
        self.question = telling.ask_for_a_yes(self.reply, outcomes)

    def _apologise(self, error: ModelError) -> None:
        log.warning("No answer from the model: %s", error)
        if not self.reply.text and not self.has_acted:
            self._route = Route.NONE
        telling.tell_the_untold(self.reply, self._actions.outcomes)
        telling.admit_failures(self.reply, self._actions.rounds)
        self._say(f"model.{error.cause}", detail=error.detail)

    def _say(self, key: str, **values: object) -> None:
        self.reply.say(self.reply.locale.say(key, **values))
