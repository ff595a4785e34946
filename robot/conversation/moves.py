"""The small changes of state that the machine's steps are made of."""

import math
from dataclasses import replace

from robot.conversation.actions import Action, Do
from robot.conversation.state import Hearing, Saying, Talk

BEGIN_WITHIN_S = 8
SAY_WITHIN_S = 600
MAX_FALSE_ALARMS = 3

Step = tuple[Talk, list[Action]]


def hear(talk: Talk, hearing: Hearing, until: float) -> Talk:
    return replace(talk, hearing=hearing, hearing_until=until)


def say(talk: Talk, saying: Saying, until: float) -> Talk:
    return replace(talk, saying=saying, saying_until=until, false_alarms=0)


def stop_saying(talk: Talk, how: Do = Do.STOP) -> Step:
    if talk.saying is Saying.NOTHING:
        return talk, []
    return say(talk, Saying.NOTHING, math.inf), [how]


def stop_ringing(talk: Talk, how: Do) -> Step:
    return replace(talk, ringing=False), [how] if talk.ringing else []


def silence(talk: Talk) -> Step:
    talk, hushed = stop_ringing(talk, Do.HUSH)
    talk, stopped = stop_saying(talk)
    return talk, hushed + stopped


def stop_hearing(talk: Talk) -> Step:
    if talk.hearing is Hearing.ASLEEP:
        return talk, []
    actions: list[Action] = [Do.REST]
    if talk.hearing is Hearing.ENDING:
        actions.append(Do.DISCARD)
    if talk.has_the_floor:
        actions.append(Do.RESUME)
    return hear(talk, Hearing.ASLEEP, math.inf), actions
