"""The calls of one turn, behind its commit gate."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from robot.core.answers import Answer, Called
from robot.core.changes import Change
from robot.core.clocks import Clock
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.executor import Executor, Outcome, plain_json
from robot.mind.history import Attempt, Step
from robot.mind.utterance import Utterance

MAX_RESULT_CHARS = 8000
_RUNNING = {"status": "Started; its result is not known yet."}

_running: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


class Actions:
    def __init__(
        self,
        executor: Executor,
        dialogue: Dialogue,
        utterance: Utterance,
        clock: Clock,
        report: Callable[[Called], None],
    ) -> None:
        self.committed = asyncio.Event()
        self.steps: list[Step] = []
        self.rounds: list[list[Outcome]] = []
        self.called: list[Called] = []
        self.private = False
        self._executor = executor
        self._dialogue = dialogue
        self._utterance = utterance
        self._clock = clock
        self._report = report

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for outcomes in self.rounds for outcome in outcomes]

    async def run(self, step: Step, **how: bool) -> list[Outcome]:
        """Run one round of calls, in order, once the turn is committed."""
        await self.committed.wait()
        self.steps.append(step)
        self.rounds.append([])
        names = [attempt.call.name for each in self.steps for attempt in each.attempts]
        for attempt in step.attempts:
            attempt.result = _RUNNING
            again = names.count(attempt.call.name) > 1
            task = asyncio.create_task(self._call(attempt, again=again, **how))
            _running.add(task)
            task.add_done_callback(_running.discard)
            await asyncio.shield(task)  # a started tool outlives its turn
        return self.rounds[-1]

    async def _call(self, attempt: Attempt, **how: bool) -> None:
        dialogue, call, now = self._dialogue, attempt.call, self._clock.now()
        dialogue.break_the_quiet(now, self._utterance.voice)
        services = dialogue.services_at(now, self._utterance, **how)
        tool = self._executor.toolbox.offered(services).get(call.name)
        self.private |= bool(tool and tool.private)
        if attempt.flaw:
            error, sentence = attempt.flaw.value
            answer = Answer({"error": error}, services[Locale].say(sentence))
            outcome = Outcome(call, tool, answer, failed=True)
        else:
            outcome = await self._executor.run(call, services)
        attempt.result = _cut(outcome.answer.data)
        if name := outcome.answer.speaker:
            dialogue.name_the_speaker(name, self._utterance.voice)
        if name := outcome.answer.not_speaker:
            dialogue.rule_out(name, now)
        if undo := outcome.answer.undo:
            dialogue.changes.add(Change(self, now, outcome.answer.say, undo))
        self.rounds[-1].append(outcome)
        self.called.append(Called(call.name, plain_json(call.arguments), attempt.result))
        self._report(self.called[-1])


def _cut(data: Any) -> Any:
    if len(text := json.dumps(data, ensure_ascii=False)) <= MAX_RESULT_CHARS:
        return data
    notice = f"Cut to the first {MAX_RESULT_CHARS} of {len(text)} characters."
    return {"notice": notice, "result": text[:MAX_RESULT_CHARS]}
