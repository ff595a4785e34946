"""The calls of one turn, behind its commit gate."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from robot.core.answers import Answer, Call, Called, Json
from robot.core.changes import Change
from robot.core.clocks import Clock
from robot.core.threads import in_thread
from robot.mind.dialogue import Dialogue
from robot.mind.executor import Executor, Outcome
from robot.mind.history import Step
from robot.mind.model.message import Request
from robot.mind.text import well_formed

ARRIVE_WITHIN_S = 2
_TURN = "turn_pan_tilt"
_NOT_RUN = {"error": "Not run: the turn ended first."}
_RUNNING = {"status": "Started; its result is not known yet."}
_UNREADABLE = {"error": "The arguments were not a JSON object. Call it again."}

_running: set[asyncio.Task[Outcome]] = set()  # the event loop holds its tasks only weakly


class Actions:
    def __init__(
        self,
        executor: Executor,
        dialogue: Dialogue,
        clock: Clock,
        report: Callable[[Called], None],
        overheard: bool,
    ) -> None:
        self.committed = asyncio.Event()
        self.steps: list[Step] = []
        self.outcomes: list[Outcome] = []
        self.private = False
        self._executor = executor
        self._dialogue = dialogue
        self._clock = clock
        self._report = report
        self._overheard = overheard
        self._rounds: list[list[Outcome]] = []
        self._asked_for: Counter[str] = Counter()

    async def run(
        self, requests: Sequence[Request], said_chars: int, extra: Json, **how: bool
    ) -> list[Outcome]:
        """Run one round of calls, in order, once the turn is committed."""
        await self.committed.wait()
        self._asked_for.update(request.name for request in requests)
        # Each call has its answer from the start, so the history is valid wherever the turn stops.
        calls = [request.for_history() for request in requests]
        results = [
            {"role": "tool", "tool_call_id": call["id"], "content": _json(_NOT_RUN)}
            for call in calls
        ]
        step = Step({"role": "assistant", "tool_calls": calls, **extra}, results, said_chars)
        self.steps.append(step)
        outcomes: list[Outcome] = []
        self._rounds.append(outcomes)
        for request, result in zip(requests, results, strict=True):
            await self._let_the_head_arrive(request)
            result["content"] = _json(_RUNNING)
            task = asyncio.create_task(self._call(request, result, how))
            _running.add(task)
            task.add_done_callback(_running.discard)
            outcomes.append(await asyncio.shield(task))  # a started tool outlives its turn
        return outcomes

    def unmade_changes(self) -> list[Outcome]:
        """Calls that failed to change a store, unless a later round's call of that tool did."""
        unmade: list[Outcome] = []
        for outcomes in self._rounds:
            for outcome in outcomes:
                if retried := next((o for o in unmade if o.tool is outcome.tool), None):
                    unmade.remove(retried)
            unmade += [o for o in outcomes if o.failed and o.tool and o.tool.stores]
        return unmade

    async def _let_the_head_arrive(self, request: Request) -> None:
        """Or "look left, then look right" would show only the second move."""
        turned = any(outcome.call.name == _TURN for outcome in self.outcomes)
        if turned and request.name == _TURN and (body := self._dialogue.body):
            await in_thread(body.head.wait_turned, ARRIVE_WITHIN_S)

    async def _call(self, request: Request, result: Json, how: dict[str, bool]) -> Outcome:
        now, again = self._clock.now(), self._asked_for[request.name] > 1
        self._dialogue.begin_turn(now)
        services = self._dialogue.services_at(now, overheard=self._overheard, again=again, **how)
        arguments = request.parsed()
        call = Call(well_formed(request.name), arguments or {})
        tool = self._executor.toolbox.offered(services).get(call.name)
        self.private |= bool(tool and tool.private)
        if arguments is None:
            outcome = Outcome(
                call,
                tool,
                Answer(_UNREADABLE, self._dialogue.locale.say("mind.bad_arguments")),
                failed=True,
            )
        else:
            outcome = await self._executor.run(call, services)
        result["content"] = _json(outcome.answer.data)
        self._dialogue.speaker = outcome.answer.speaker or self._dialogue.speaker
        if undo := outcome.answer.undo:
            self._dialogue.changes.add(Change(self, now, outcome.answer.say, undo))
        self.outcomes.append(outcome)
        self._report(as_event(outcome))
        return outcome


def as_event(outcome: Outcome) -> Called:
    return Called(outcome.call.name, outcome.call.arguments, outcome.answer.data)


def _json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False)
