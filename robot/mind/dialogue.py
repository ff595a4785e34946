"""One conversation: at the desk, or in a Slack thread."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo

from robot.body import Body
from robot.core.answers import Call
from robot.core.events import Called
from robot.core.services import Asker, Head, Pose, Services
from robot.core.threads import in_thread
from robot.locales import Locale
from robot.memory import Store
from robot.mind.command import Detail
from robot.mind.history import History, PastTurn

ANSWER_WITHIN = timedelta(minutes=2)
RESTORED_TURNS = 30


@dataclass(frozen=True)
class Confirmation:
    """Calls that run only if the very next request is a yes."""

    calls: tuple[Call, ...]


@dataclass
class Dialogue:
    locale: Locale
    zone: tzinfo
    services: Services  # its permissions: a tool that needs anything else is not offered
    history: History
    recorded: bool  # its turns go into the store, and it carries on from there
    speaker: str = ""
    last_reply: str = ""
    last_calls: tuple[Called, ...] = ()
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _question: tuple[Detail | Confirmation, datetime] | None = None
    _erasures: int | None = None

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

    def services_at(self, now: datetime, confirmed: bool = False) -> Services:
        asker = Asker(now.astimezone(self.zone), self.speaker, confirmed)
        return {**self.services, Locale: self.locale, Asker: asker}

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
        self.speaker = exchanges[-1].speaker if exchanges else ""
        self._erasures = erasures
