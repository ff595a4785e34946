"""One conversation: at the desk, or in a Slack thread."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo

from robot.body import Body
from robot.core.answers import Called
from robot.core.changes import Changes
from robot.core.errors import RobotError
from robot.core.services import Asker, Head, Pose, Services
from robot.core.threads import in_thread
from robot.locales import Locale
from robot.memory import Store
from robot.mind.command import Confirmation, Detail
from robot.mind.history import History, PastTurn

ANSWER_WITHIN = timedelta(minutes=2)
JUST_NOW = timedelta(minutes=5)  # how long "that" and "it" mean the last exchange
NAME_LASTS = timedelta(minutes=10)  # of quiet; whoever speaks after that may be someone else
RESTORED_TURNS = 30


@dataclass(frozen=True)
class Acted:
    time: datetime
    calls: tuple[Called, ...]


@dataclass
class Dialogue:
    locale: Locale
    zone: tzinfo
    services: Services  # its permissions: a tool that needs anything else is not offered
    history: History
    recorded: bool  # its turns go into the store, and it carries on from there
    speaker: str = ""
    last_reply: str = ""
    changes: Changes = field(default_factory=Changes)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _question: tuple[Detail | Confirmation, datetime] | None = None
    _erasures: int | None = None
    _last_heard: datetime | None = None
    _last_exchange: Acted | None = None
    _last_action: Acted | None = None

    @property
    def store(self) -> Store | None:
        return self.services.get(Store)

    @property
    def body(self) -> Body | None:
        return self.services.get(Body)

    @property
    def pose(self) -> Pose | None:
        head: Head | None = self.services.get(Head)
        return head.pose if head else None

    def services_at(self, now: datetime, **how: bool) -> Services:
        """`how` are the flags of `Asker`."""
        last = _if_just_now(self._last_exchange, now)
        asker = Asker(
            now.astimezone(self.zone),
            self.speaker_at(now),
            last_exchange=last.time if last else None,
            last_calls=last.calls if last else (),
            **how,
        )
        return {**self.services, Locale: self.locale, Asker: asker, Changes: self.changes}

    def speaker_at(self, now: datetime) -> str:
        lapsed = self._last_heard and abs(now - self._last_heard) >= NAME_LASTS
        return "" if lapsed else self.speaker

    def begin_turn(self, now: datetime) -> None:
        self.speaker, self._last_heard = self.speaker_at(now), now

    def end_turn(self, turn: Acted, *, private: bool) -> None:
        if private:
            self._last_action = None
        else:
            self._last_exchange = turn
            self._last_action = turn if turn.calls else self._last_action

    def previous_calls(self, now: datetime) -> tuple[Called, ...]:
        """Those of the last turn that made any, if that was just now."""
        last = _if_just_now(self._last_action, now)
        return last.calls if last else ()

    def ask(self, question: Detail | Confirmation | None, now: datetime) -> None:
        self._question = (question, now) if question else None

    def question(self, now: datetime) -> Detail | Confirmation | None:
        if self._question and abs(now - self._question[1]) < ANSWER_WITHIN:
            return self._question[0]
        return None

    async def catch_up(self) -> None:
        """Take the history from the store: at first, and whenever anything has been forgotten."""
        if not self.store or (erasures := await in_thread(self.store.erasures)) == self._erasures:
            return
        exchanges = await in_thread(self.store.recent, RESTORED_TURNS) if self.recorded else []
        self.history.clear()
        for exchange in exchanges:
            self.history.add(PastTurn(exchange.time, exchange.heard, exchange.reply))
        self.last_reply = exchanges[-1].reply if exchanges else ""
        if self._erasures is not None:
            await self._drop_the_forgotten(self.store)
        elif exchanges:
            last = exchanges[-1]
            self.speaker, self._last_heard = last.speaker, last.time
            self._last_exchange = Acted(last.time, ())
        self._erasures = erasures

    async def _drop_the_forgotten(self, store: Store) -> None:
        self.changes.clear()
        self._last_exchange = self._last_action = None
        with suppress(RobotError):
            if self.speaker not in await in_thread(store.speakers):
                self.speaker = ""


def _if_just_now(acted: Acted | None, now: datetime) -> Acted | None:
    return acted if acted and abs(now - acted.time) < JUST_NOW else None
