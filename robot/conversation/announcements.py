"""Words that wait for the floor: what a tool or a script wants said."""

from collections import deque

from robot.core.errors import ToolError
from robot.core.notices import Ending, Notice

MAX_WAITING = 16
MAX_CHARS = 2000


class Announcements:
    """The `Voice` that tools are given, and a `NoticeSource`. Any thread may add to it."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()

    def say(self, text: str) -> None:
        if len(text) > MAX_CHARS:
            raise ToolError(f"That is over {MAX_CHARS} characters. Say it in shorter parts.")
        if len(self.waiting) >= MAX_WAITING:
            raise ToolError(f"{MAX_WAITING} announcements are waiting already. Try again later.")
        if text.strip():
            self.waiting.append(text)

    def due(self) -> Notice | None:
        return Notice(self.waiting[0]) if self.waiting else None

    def began(self, notice: Notice) -> None:
        """It stays first in line, in case a ring cuts it short."""

    def ended(self, notice: Notice, ending: Ending) -> None:
        self.waiting.popleft()
