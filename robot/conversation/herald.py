"""Delivers notices, and tells their sources how that went."""

from collections.abc import Sequence

from robot.conversation.announcements import Announcements
from robot.conversation.enquiry import Enquiry
from robot.conversation.fault_news import FaultNews
from robot.conversation.inputs import RingOver, Waiting, Withdrawn
from robot.conversation.mouth import Mouth
from robot.conversation.noticeboard import Noticeboard, Posting
from robot.conversation.ringer import Ringer
from robot.core.clocks import Clock
from robot.core.events import Announced, Events
from robot.core.notices import Ending, Notice, NoticeSource
from robot.core.quiet_hours import is_quiet
from robot.core.settings import Settings
from robot.language import Locale
from robot.voice import Vocaliser


class Herald:
    def __init__(
        self,
        vocaliser: Vocaliser,
        mouth: Mouth,
        announcements: Announcements,
        sources: Sequence[NoticeSource],
        settings: Settings,
        clock: Clock,
        events: Events,
    ) -> None:
        self._settings = settings
        self._locale = Locale(settings.language)
        self._clock = clock
        self._events = events
        self._vocaliser = vocaliser
        self._mouth = mouth
        self._announcements = announcements
        self._fault_news = FaultNews()
        self._current: Posting | None = None
        self.enquiry = Enquiry(clock)
        self.board = Noticeboard([*sources, self.enquiry, self._announcements], clock)
        self.ringer = Ringer(vocaliser, mouth, clock)

    @property
    def is_quiet(self) -> bool:
        return is_quiet(self._settings, self._clock)

    @property
    def has_news(self) -> bool:
        """Whether an announcement or a question is waiting, or being said."""
        return bool(self._announcements.waiting or self.enquiry.due())

    async def look(self) -> None:
        self.enquiry.expire()
        faults, now = self._events.faults.copy(), self._clock.monotonic()
        for part in self._fault_news.to_tell(faults, now, quiet=self.is_quiet):
            self._announcements.waiting.append(self._locale.say_of_part(part, "fault"))
        while (mended := self._events.mended) and not self.is_quiet:
            part, _ = mended.popitem()
            self._announcements.waiting.append(self._locale.say_of_part(part, "mended"))
        await self.board.look()

    def withdrawal(self) -> RingOver | Withdrawn | None:
        if not (posting := self._current) or posting in self.board:
            return None
        self._current = None
        return RingOver() if posting.notice.insistent else Withdrawn()

    def waiting(self) -> Waiting | None:
        posting = self._next()
        return Waiting(posting.notice.insistent, posting.notice.asks) if posting else None

    def apologise(self, key: str) -> None:
        self._announcements.waiting.append(self._locale.say(key))

    def deliver(self) -> Notice:
        posting = self._current = self._next()
        assert posting  # the state machine asks only in answer to `waiting`
        notice = posting.notice
        if not posting.shown:
            self._events.publish(Announced(notice.sentence))
        self.board.begin(posting)
        if notice.insistent:
            self.ringer.start(notice)
        else:
            rest = "" if self.is_quiet else notice.sentence[posting.said_chars :]
            self._mouth.announce(rest, notice, self._end)
        return notice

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

    def dismiss_the_unheard(self) -> None:
        for posting in self.board.unheard_rings:
            self.board.end(posting, Ending.DISMISSED)

    def end_ring(self) -> None:
        self._end(Ending.HEARD if self.ringer.has_sounded else Ending.UNHEARD)
        self.ringer.fall_silent()

    def _next(self) -> Posting | None:
        return self.board.next(quiet=self.is_quiet, audible=self._vocaliser.is_audible)

    def _end(self, ending: Ending) -> None:
        posting, self._current = self._current, None
        if posting:
            self.board.end(posting, ending)
            if posting.notice.asks:
                self.enquiry.asked(ending)
