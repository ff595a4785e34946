"""Who speaks: a pure function from a state and an input to a state and actions."""

import math
from dataclasses import replace

from robot.conversation.actions import Action, Do, Follow, Prepare
from robot.conversation.end_of_turn import commit, foresee, recognised
from robot.conversation.inputs import (
    Asking,
    Finished,
    Hushed,
    Input,
    Interrupted,
    Muted,
    Pressed,
    RingOver,
    Sounded,
    Tick,
    Typed,
    Waiting,
    Withdrawn,
    Words,
)
from robot.conversation.moves import (
    BEGIN_WITHIN_S,
    MAX_FALSE_ALARMS,
    SAY_WITHIN_S,
    Step,
    hear,
    say,
    silence,
    stop_hearing,
    stop_ringing,
    stop_saying,
)
from robot.conversation.state import Awaited, Hearing, Saying, Talk
from robot.core.settings import Settings
from robot.hearing.signals import SpeechStarted, SpeechStopped, Woke

MAX_REQUEST_S = 30
RECOGNISE_WITHIN_S = 25
EXTRA_ANSWERS = 2  # a question of the robot's own may be answered past the cap on follow-ups


def step(talk: Talk, given: Input, now: float, settings: Settings) -> Step:
    match given:
        case Muted(on):
            talk, actions = stop_hearing(talk)
            return replace(talk, muted=on, voiced=False), actions
        case Pressed() if talk.muted:
            return silence(talk)
        case Woke() | SpeechStarted() | SpeechStopped() | Words() if talk.muted:
            return talk, []
        case Woke(since=since):
            return _wake(talk, now, since, Hearing.RECOGNISING)
        case Pressed(at):
            return _wake(talk, now, at, Hearing.WAITING)
        case SpeechStarted(at):
            return _speech_started(replace(talk, voiced=True), at, now, settings)
        case SpeechStopped(at):
            talk = replace(talk, voiced=False, stopped_at=at)
            if talk.hearing is Hearing.SPEECH:
                talk = hear(talk, Hearing.RECOGNISING, now + RECOGNISE_WITHIN_S)
            return talk, []
        case Asking():
            return foresee(talk, given, settings)
        case Words() if talk.hearing is Hearing.RECOGNISING and given.until >= talk.stopped_at:
            return recognised(talk, given, now, settings)
        case Typed(text):
            talk, actions = _interrupt(talk)
            talk = say(talk, Saying.THINKING, now + SAY_WITHIN_S)
            return talk, [*actions, Prepare(text), Do.COMMIT]
        case Interrupted():
            return _interrupt(talk)
        case Waiting(insistent=True) if _may_ring(talk):
            is_notice = talk.saying is Saying.NOTICE
            talk, actions = stop_saying(talk, Do.PUT_BACK) if is_notice else (talk, [])
            return replace(talk, ringing=True, false_alarms=0), [*actions, Do.DELIVER]
        case Waiting(insistent=False) if _floor_is_free(talk):
            talk, actions = stop_hearing(replace(talk, follow_ups=0) if given.asks else talk)
            return say(talk, Saying.NOTICE, now + SAY_WITHIN_S), [*actions, Do.DELIVER]
        case Withdrawn() if talk.saying is Saying.NOTICE:
            return stop_saying(talk)
        case RingOver():
            return stop_ringing(talk, Do.END_RING)
        case Hushed():
            return stop_ringing(talk, Do.HUSH)
        case Sounded() if talk.saying is Saying.THINKING:
            return say(talk, Saying.REPLY, now + SAY_WITHIN_S), []
        case Finished():
            return _finished(talk, given, now, settings)
        case Tick() if now >= talk.saying_until:
            return stop_saying(talk)
        case Tick() if now >= talk.hearing_until:
            return _time_is_up(talk, now, settings)
    return talk, []


def _interrupt(talk: Talk) -> Step:
    talk, silenced = stop_saying(talk)
    talk, deafened = stop_hearing(talk)
    return talk, silenced + deafened


def _may_ring(talk: Talk) -> bool:
    """Only a person's sentence holds a ring back."""
    return not talk.ringing and talk.hearing in (Hearing.ASLEEP, Hearing.WAITING)


def _floor_is_free(talk: Talk) -> bool:
    idle = talk.hearing is Hearing.WAITING and not talk.awaited.expected
    return (idle or talk.hearing is Hearing.ASLEEP) and not talk.has_the_floor


def _wake(talk: Talk, now: float, since: float, in_silence: Hearing) -> Step:
    """In any state, this starts afresh."""
    talk, actions = silence(talk)
    if talk.hearing is Hearing.ENDING:
        actions.append(Do.DISCARD)
    awaited = Awaited(now + BEGIN_WITHIN_S, now + MAX_REQUEST_S, invited=True)
    talk = replace(talk, awaited=awaited, follow_ups=0)
    if talk.voiced:
        talk = hear(talk, Hearing.SPEECH, awaited.end_by)
    else:
        wait_s = BEGIN_WITHIN_S if in_silence is Hearing.WAITING else RECOGNISE_WITHIN_S
        talk = hear(talk, in_silence, now + wait_s)
    return talk, [*actions, Follow(since), Do.GREET]


def _speech_started(talk: Talk, at: float, now: float, settings: Settings) -> Step:
    awaited = talk.awaited
    actions: list[Action] = []
    if talk.hearing is Hearing.ASLEEP:
        if not _may_interrupt(talk, settings):
            return talk, []
        awaited = Awaited()
    if talk.hearing in (Hearing.ASLEEP, Hearing.WAITING):
        commands_only = talk.ringing and not awaited.expected
        awaited = replace(awaited, end_by=now + MAX_REQUEST_S, commands_only=commands_only)
        # Past the cap a ring listens on, but a television cannot silence it.
        pauses = talk.has_the_floor and talk.false_alarms < MAX_FALSE_ALARMS
        actions = [Do.PAUSE, Follow(at)] if pauses else [Follow(at)]
    elif talk.hearing is Hearing.ENDING:
        actions = [Do.DISCARD]
    return hear(replace(talk, awaited=awaited), Hearing.SPEECH, awaited.end_by), actions


def _may_interrupt(talk: Talk, settings: Settings) -> bool:
    if talk.ringing:
        return True
    return (
        talk.saying is not Saying.NOTHING
        and settings.conversation.interrupt_by_speech
        and talk.false_alarms < MAX_FALSE_ALARMS
        and talk.follow_ups < max(settings.conversation.follow_ups, 1)
    )


def _time_is_up(talk: Talk, now: float, settings: Settings) -> Step:
    if talk.hearing is Hearing.ENDING:
        return commit(talk, now, settings)
    endless = talk.hearing is Hearing.SPEECH and talk.awaited.invited
    talk, actions = stop_hearing(replace(talk, false_alarms=MAX_FALSE_ALARMS))
    return talk, [*actions, Do.GIVE_UP] if endless else actions


def _finished(talk: Talk, finished: Finished, now: float, settings: Settings) -> Step:
    talk = say(talk, Saying.NOTHING, math.inf)
    window_s = BEGIN_WITHIN_S if finished.asked else settings.conversation.follow_up_s
    cap = settings.conversation.follow_ups + EXTRA_ANSWERS * finished.asked
    if talk.muted or not (finished.listen and window_s and talk.follow_ups < cap):
        return talk, []
    awaited = replace(talk.awaited, begin_by=now + window_s, answer=finished.asked)
    if talk.hearing is not Hearing.ASLEEP:  # the person began over the reply's last moment
        return replace(talk, awaited=awaited), []
    awaited = Awaited(awaited.begin_by, answer=finished.asked)
    return hear(replace(talk, awaited=awaited), Hearing.WAITING, awaited.begin_by), []
