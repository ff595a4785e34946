"""Delivers notices, and tells their sources how that went."""

from collections.abc import Sequence

from robot.conversation.announcements import Announcements
from robot.conversation.fault_news import FaultNews
from robot.conversation.inputs import RingOver, Waiting, Withdrawn
from robot.conversation.mouth import Mouth
from robot.conversation.noticeboard import Noticeboard, Posting
from robot.conversation.quiet_hours import is_quiet
from robot.conversation.ringer import Ringer
from robot.core.events import Announced
from robot.core.notices import Ending, NoticeSource
from robot.core.services import Voice
from robot.mind.mind import Mind
from robot.voice import Vocaliser


class Herald:
    def __init__(
        self, mind: Mind, vocaliser: Vocaliser, mouth: Mouth, sources: Sequence[NoticeSource]
    ) -> None:
        self._mind = mind
        self._vocaliser = vocaliser
        self._mouth = mouth
        self._announcements: Announcements = mind.services[Voice]
        self._fault_news = FaultNews()
        self._current: Posting | None = None
        self.board = Noticeboard([*sources, self._announcements], mind.clock)
        self.ringer = Ringer(vocaliser, mouth, mind.clock)

    @property
    def is_quiet(self) -> bool:
        return is_quiet(self._mind.settings, self._mind.clock)

    async def look(self) -> None:
        faults, now = self._mind.events.faults.copy(), self._mind.clock.monotonic()
        for part in self._fault_news.to_tell(faults, now, quiet=self.is_quiet):
            self.apologise(f"faults.{part}")
        while (mended := self._mind.events.mended) and not self.is_quiet:
            self.apologise(f"faults.{mended.popitem()[0]}_damaged")
        await self.board.look()

    def withdrawal(self) -> RingOver | Withdrawn | None:
        if not (posting := self._current) or posting in self.board:
            return None
        self._current = None
        return RingOver() if posting.notice.insistent else Withdrawn()

    def waiting(self) -> Waiting | None:
        posting = self._next()
        return Waiting(posting.notice.insistent) if posting else None

    def apologise(self, key: str) -> None:
        self._announcements.waiting.append(self._mind.locale.say(key))

    def deliver(self) -> None:
        posting = self._current = self._next()
        assert posting  # the state machine asks only in answer to `waiting`
        notice = posting.notice
        if not posting.shown:
            self._mind.events.publish(Announced(notice.sentence))
        self.board.begin(posting)
        if notice.insistent:
            self.ringer.start(notice)
        else:
            rest = "" if self.is_quiet else notice.sentence[posting.said_chars :]
            self._mouth.announce(rest, notice.min_volume, self._end)

    def put_back(self) -> None:
        """What is left of the notice will be said later."""
        if posting := self._current:
            posting.said_chars += self._mouth.said_chars
        self._current = None
        self._mouth.stop()
        self.ringer.fall_silent()

    def hush(self) -> None:
        if self.ringer.has_sounded or not self._vocaliser.is_audible:
            self._end(Ending.DISMISSED)
        self._current = None  # otherwise nobody knew of it yet, and it comes again
        self.ringer.fall_silent()

    def end_ring(self) -> None:
        self._end(Ending.HEARD if self.ringer.has_sounded else Ending.UNHEARD)
        self.ringer.fall_silent()

    def _next(self) -> Posting | None:
        return self.board.next(quiet=self.is_quiet, audible=self._vocaliser.is_audible)

    def _end(self, ending: Ending) -> None:
        posting, self._current = self._current, None
        if posting:
            self.board.end(posting, ending)
