"""What the sources have due, and which of it comes next."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from robot.core.clocks import Clock
from robot.core.notices import Ending, Notice, NoticeSource
from robot.core.threads import in_thread

log = logging.getLogger(__name__)

RETRY_UNHEARD_S = 10
AFTER_A_FAILURE_S = 5


@dataclass(eq=False)
class Posting:
    """A notice, for as long as its source has it due."""

    source: NoticeSource
    notice: Notice
    shown: bool = False
    said_chars: int = 0  # before a ring cut it short
    unheard_at: float | None = None


class Noticeboard:
    def __init__(self, sources: Sequence[NoticeSource], clock: Clock) -> None:
        self._sources = sources
        self._clock = clock
        self._postings: list[Posting] = []
        self._failed_at: dict[NoticeSource, float] = {}
        self._telling: asyncio.Task[None] | None = None

    def __contains__(self, posting: Posting) -> bool:
        return posting in self._postings

    @property
    def unheard_rings(self) -> list[Posting]:
        """They made no sound, and so are still due."""
        return [p for p in self._postings if p.notice.insistent and p.unheard_at is not None]

    async def look(self) -> None:
        await self.told()
        telling = self._telling
        postings = await in_thread(lambda: [self._ask(source) for source in self._sources])
        if telling is self._telling:  # or the answers are out of date already
            self._postings = [posting for posting in postings if posting]

    def next(self, *, quiet: bool, audible: bool) -> Posting | None:
        """Rings come first, and then the sources in their order."""

        def is_ready(posting: Posting) -> bool:
            if posting.unheard_at is not None:
                rested = self._clock.monotonic() - posting.unheard_at >= RETRY_UNHEARD_S
                if not (audible and rested):
                    return False
            return posting.notice.insistent or not (quiet and posting.notice.lasting)

        ready = filter(is_ready, self._postings)
        return max(ready, key=lambda posting: posting.notice.insistent, default=None)

    def begin(self, posting: Posting) -> None:
        posting.shown = True
        self._tell(lambda: posting.source.began(posting.notice))

    def end(self, posting: Posting, ending: Ending) -> None:
        if ending is Ending.UNHEARD and posting.notice.lasting:
            posting.unheard_at = self._clock.monotonic()
        elif posting in self._postings:
            self._postings.remove(posting)
        self._tell(lambda: posting.source.ended(posting.notice, ending))

    async def told(self) -> None:
        """Wait until the sources know all that has happened."""
        while self._telling and not self._telling.done():
            await asyncio.wait([self._telling])

    def _ask(self, source: NoticeSource) -> Posting | None:
        posted = next((posting for posting in self._postings if posting.source is source), None)
        if self._clock.monotonic() - self._failed_at.get(source, -math.inf) < AFTER_A_FAILURE_S:
            return posted
        try:
            notice = source.due()
        except Exception:  # the other sources must still ring
            log.exception("Looking for a ring failed")
            self._failed_at[source] = self._clock.monotonic()
            return posted
        if posted and posted.notice == notice:
            return posted
        return Posting(source, notice) if notice else None

    def _tell(self, news: Callable[[], None]) -> None:
        earlier = self._telling

        async def tell() -> None:
            if earlier:
                await asyncio.wait([earlier])
            try:
                await in_thread(news)
            except Exception:
                log.exception("Recording a ring failed")

        self._telling = asyncio.create_task(tell())
