"""One conversation: at the desk, or in a Slack thread."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo

from robot.core.answers import Called
from robot.core.changes import Changes
from robot.core.services import Asker, Head, Pose, Services
from robot.core.threads import in_thread
from robot.core.voices import Voiceprint
from robot.kit.command import Command
from robot.kit.journal import Journal
from robot.language import Locale, language_of
from robot.mind.history import History, PastTurn
from robot.mind.utterance import Source, Utterance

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
    recorded: bool  # its turns go into the journal, and it carries on from there
    speaker: str = ""
    last_reply: str = ""
    last_language: str = ""
    changes: Changes = field(default_factory=Changes)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    edition: int = 0  # rises whenever the same words may come to mean something else
    _question: tuple[Command, datetime] | None = None
    _named_in: Voiceprint | None = None  # the voice that gave `speaker`; None if it was restored
    _ruled_out: tuple[str, datetime] | None = None  # "that's not me"
    _erasures: int | None = None
    _last_heard: datetime | None = None
    _last_exchange: Acted | None = None
    _last_action: Acted | None = None

    @property
    def journal(self) -> Journal | None:
        return self.services.get(Journal)

    @property
    def pose(self) -> Pose | None:
        head: Head | None = self.services.get(Head)
        return head.pose if head else None

    def typed(self, text: str) -> Utterance:
        return Utterance(text, language_of(text, self.last_language or self.locale.language))

    def services_at(
        self, now: datetime, utterance: Utterance | None = None, **how: bool
    ) -> Services:
        """`how` are flags of `Asker`."""
        utterance = utterance or Utterance("", self.locale.language)
        last = _if_just_now(self._last_exchange, now)
        asker = Asker(
            now.astimezone(self.zone),
            self.speaker_at(now, utterance.voice) or self.recognised(utterance, now),
            last_exchange=last.time if last else None,
            last_calls=last.calls if last else (),
            voice=utterance.voice,
            heard=utterance.text,
            **{"overheard": utterance.source is Source.OVERHEARD} | how,
        )
        locale = Locale(utterance.language)
        return {**self.services, Locale: locale, Asker: asker, Changes: self.changes}

    def speaker_at(self, now: datetime, voice: Voiceprint | None = None) -> str:
        """The name that was given, until a long quiet or until someone else is known to speak."""
        lapsed = self._last_heard and abs(now - self._last_heard) >= NAME_LASTS
        return "" if lapsed or (voice and self._is_another(voice)) else self.speaker

    def name_the_speaker(self, name: str, voice: Voiceprint | None) -> None:
        self.speaker, self._named_in = name, voice or Voiceprint()
        if self._ruled_out and self._ruled_out[0] == name:
            self._ruled_out = None

    def rule_out(self, name: str, now: datetime) -> None:
        self.speaker, self._ruled_out = "", (name, now)

    def recognised(self, utterance: Utterance, now: datetime) -> str:
        """Whom the way in takes to be speaking, unless they have just denied that name."""
        name, since = self._ruled_out or ("", now)
        denied = utterance.speaker == name and abs(now - since) < NAME_LASTS
        return "" if denied else utterance.speaker

    def break_the_quiet(self, now: datetime, voice: Voiceprint | None = None) -> None:
        self.speaker, self._last_heard = self.speaker_at(now, voice), now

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

    def ask(self, question: Command | None, now: datetime) -> None:
        self._question = (question, now) if question else None
        self.edition += 1

    def question(self, now: datetime) -> Command | None:
        """The command whose `missing` part the next request may supply."""
        if self._question and abs(now - self._question[1]) < ANSWER_WITHIN:
            return self._question[0]
        return None

    def change_hands(self) -> None:
        """One person's yes must not confirm what another asked for."""
        self._question, self.speaker = None, ""

    async def written_down(self) -> None:
        if self.journal:
            await in_thread(self.journal.flush)

    async def catch_up(self) -> None:
        """Take the history from the journal: at first, and whenever anything is forgotten."""
        if not (journal := self.journal):
            return
        if (erasures := await in_thread(_erasures, journal)) == self._erasures:
            return
        exchanges = await in_thread(journal.recent, RESTORED_TURNS) if self.recorded else []
        self.history.clear()
        for exchange in exchanges:
            self.history.add(PastTurn(exchange.time, exchange.heard, exchange.reply))
        self.last_reply = exchanges[-1].reply if exchanges else ""
        if self._erasures is not None:
            await self._drop_the_forgotten(journal)
        elif exchanges:
            last = exchanges[-1]
            self.speaker, self._last_heard = last.speaker, last.time
            self._last_exchange = Acted(last.time, ())
        self._erasures = erasures

    def _is_another(self, voice: Voiceprint) -> bool:
        if not self._named_in:  # the journal's last speaker may only have been recognised
            return voice.vector is not None
        return voice.name not in ("", self._named_in.likeliest)

    async def _drop_the_forgotten(self, journal: Journal) -> None:
        self.changes.clear()
        self._last_exchange = self._last_action = None
        if not await in_thread(journal.knows, self.speaker):
            self.speaker = ""


def _erasures(journal: Journal) -> int:
    journal.flush()
    return journal.erasures()


def _if_just_now(acted: Acted | None, now: datetime) -> Acted | None:
    return acted if acted and abs(now - acted.time) < JUST_NOW else None
