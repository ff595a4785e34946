"""The state of a conversation. The robot hears while it speaks, so there are two phases."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from robot.core.events import State


class Hearing(Enum):
    ASLEEP = auto()  # to all but the wake word
    WAITING = auto()  # for speech to begin
    SPEECH = auto()
    RECOGNISING = auto()
    ENDING = auto()  # a turn is prepared, and commits unless the person goes on


class Saying(Enum):
    NOTHING = auto()
    THINKING = auto()
    REPLY = auto()
    NOTICE = auto()


@dataclass(frozen=True)
class Awaited:
    """The request being listened for."""

    begin_by: float = 0  # after this, a noise ends the wait instead of prolonging it
    end_by: float = math.inf
    invited: bool = False  # by the wake word or the button
    answer: bool = False  # to the robot's question
    commands_only: bool = False  # it began over a ring, and may be any talk in the room
    carried: str = ""  # its first part, which was taken for the whole
    early_requests: int = 0

    @property
    def expected(self) -> bool:
        return self.invited or self.answer


@dataclass(frozen=True)
class Talk:
    hearing: Hearing = Hearing.ASLEEP
    hearing_until: float = math.inf
    saying: Saying = Saying.NOTHING
    saying_until: float = math.inf
    awaited: Awaited = Awaited()
    ringing: bool = False  # turns come and go under a ring
    muted: bool = False
    voiced: bool = False  # someone is speaking, to the robot or not
    stopped_at: float = -math.inf  # when they last stopped, on hearing's clock
    follow_ups: int = 0
    false_alarms: int = 0  # interruptions of this reply that were none

    @property
    def deadline(self) -> float:
        return min(self.hearing_until, self.saying_until)

    @property
    def awaits_words(self) -> bool:
        return self.hearing in (Hearing.SPEECH, Hearing.RECOGNISING)

    @property
    def has_the_floor(self) -> bool:
        return self.ringing or self.saying is not Saying.NOTHING

    @property
    def shown(self) -> State:
        if self.ringing:
            return State.RINGING
        if self.hearing is not Hearing.ASLEEP:
            return State.LISTENING
        if self.saying is Saying.THINKING:
            return State.THINKING
        return State.ASLEEP if self.saying is Saying.NOTHING else State.SPEAKING
