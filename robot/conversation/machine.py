"""Who speaks: a pure function from a state and an input to a state and actions."""

import math
from dataclasses import replace

from robot.conversation.actions import Action, Do, Follow, Prepare
from robot.conversation.inputs import (
    Finished,
    Hushed,
    Input,
    Muted,
    Pressed,
    RingOver,
    Sense,
    Sounded,
    Tick,
    Typed,
    Waiting,
    Withdrawn,
    Words,
)
from robot.conversation.state import Awaited, Hearing, Saying, Talk
from robot.core.settings import Settings
from robot.hearing.signals import SpeechStarted, SpeechStopped, Woke

BEGIN_WITHIN_S = 8
MAX_REQUEST_S = 30
RECOGNISE_WITHIN_S = 25
SAY_WITHIN_S = 600
QUESTION_SILENCE_S = 0.5
MAX_EARLY_REQUESTS = 3
MAX_FALSE_ALARMS = 3
EXTRA_ANSWERS = 2  # a question of the robot's own may be answered past the cap on follow-ups

Step = tuple[Talk, list[Action]]


def step(talk: Talk, given: Input, now: float, settings: Settings) -> Step:
    match given:
        case Muted(on):
            talk, actions = _stop_hearing(talk)
            return replace(talk, muted=on, voiced=False), actions
        case Pressed() if talk.muted:
            return _silence(talk)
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
                talk = _hear(talk, Hearing.RECOGNISING, now + RECOGNISE_WITHIN_S)
            return talk, []
        case Words() if talk.hearing is Hearing.RECOGNISING and given.until >= talk.stopped_at:
            return _recognised(talk, given, now, settings)
        case Typed(text):
            talk, silenced = _stop_saying(talk)
            talk, deafened = _stop_hearing(talk)
            talk = _say(talk, Saying.THINKING, now + SAY_WITHIN_S)
            return talk, [*silenced, *deafened, Prepare(text), Do.COMMIT]
        case Waiting(insistent=True) if _may_ring(talk):
            is_notice = talk.saying is Saying.NOTICE
            talk, actions = _stop_saying(talk, Do.PUT_BACK) if is_notice else (talk, [])
            return replace(talk, ringing=True, false_alarms=0), [*actions, Do.DELIVER]
        case Waiting(insistent=False) if _floor_is_free(talk):
            talk, actions = _stop_hearing(talk)
            return _say(talk, Saying.NOTICE, now + SAY_WITHIN_S), [*actions, Do.DELIVER]
        case Withdrawn() if talk.saying is Saying.NOTICE:
            return _stop_saying(talk)
        case RingOver():
            return _stop_ringing(talk, Do.END_RING)
        case Hushed():
            return _stop_ringing(talk, Do.HUSH)
        case Sounded() if talk.saying is Saying.THINKING:
            return _say(talk, Saying.REPLY, now + SAY_WITHIN_S), []
        case Finished():
            return _finished(talk, given, now, settings)
        case Tick() if now >= talk.saying_until:
            return _stop_saying(talk)
        case Tick() if now >= talk.hearing_until:
            return _time_is_up(talk, now, settings)
    return talk, []


def _hear(talk: Talk, hearing: Hearing, until: float) -> Talk:
    return replace(talk, hearing=hearing, hearing_until=until)


def _say(talk: Talk, saying: Saying, until: float) -> Talk:
    return replace(talk, saying=saying, saying_until=until, false_alarms=0)


def _stop_saying(talk: Talk, how: Do = Do.STOP) -> Step:
    if talk.saying is Saying.NOTHING:
        return talk, []
    return _say(talk, Saying.NOTHING, math.inf), [how]


def _stop_ringing(talk: Talk, how: Do) -> Step:
    return replace(talk, ringing=False), [how] if talk.ringing else []


def _silence(talk: Talk) -> Step:
    talk, hushed = _stop_ringing(talk, Do.HUSH)
    talk, stopped = _stop_saying(talk)
    return talk, hushed + stopped


def _stop_hearing(talk: Talk) -> Step:
    if talk.hearing is Hearing.ASLEEP:
        return talk, []
    actions: list[Action] = [Do.REST]
    if talk.hearing is Hearing.ENDING:
        actions.append(Do.DISCARD)
    if talk.has_the_floor:
        actions.append(Do.RESUME)
    return _hear(talk, Hearing.ASLEEP, math.inf), actions


def _may_ring(talk: Talk) -> bool:
    """Only a person's sentence holds a ring back."""
    return not talk.ringing and talk.hearing in (Hearing.ASLEEP, Hearing.WAITING)


def _floor_is_free(talk: Talk) -> bool:
    idle = talk.hearing is Hearing.WAITING and not talk.awaited.expected
    return (idle or talk.hearing is Hearing.ASLEEP) and not talk.has_the_floor


def _wake(talk: Talk, now: float, since: float, in_silence: Hearing) -> Step:
    """In any state, this starts afresh."""
    talk, actions = _silence(talk)
    if talk.hearing is Hearing.ENDING:
        actions.append(Do.DISCARD)
    awaited = Awaited(now + BEGIN_WITHIN_S, now + MAX_REQUEST_S, invited=True)
    talk = replace(talk, awaited=awaited, follow_ups=0)
    if talk.voiced:
        talk = _hear(talk, Hearing.SPEECH, awaited.end_by)
    else:
        wait_s = BEGIN_WITHIN_S if in_silence is Hearing.WAITING else RECOGNISE_WITHIN_S
        talk = _hear(talk, in_silence, now + wait_s)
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
    return _hear(replace(talk, awaited=awaited), Hearing.SPEECH, awaited.end_by), actions


def _may_interrupt(talk: Talk, settings: Settings) -> bool:
    if talk.ringing:
        return True
    return (
        talk.saying is not Saying.NOTHING
        and settings.conversation.interrupt_by_speech
        and talk.false_alarms < MAX_FALSE_ALARMS
        and talk.follow_ups < max(settings.conversation.follow_ups, 1)
    )


def _recognised(talk: Talk, words: Words, now: float, settings: Settings) -> Step:
    actions: list[Action] = []
    if words.addressed:
        talk, actions = _silence(talk)
        awaited = replace(talk.awaited, invited=True, commands_only=False, carried="")
        talk = replace(talk, awaited=replace(awaited, begin_by=now + BEGIN_WITHIN_S), follow_ups=0)
    if words.sense is Sense.HUSH:
        talk, hushed = _stop_ringing(talk, Do.HUSH)
        talk, deafened = _stop_hearing(talk)
        return talk, [*actions, *hushed, *deafened]
    if not _is_a_request(talk, words):
        talk, more = _pass_over(talk, words, now)
        return talk, actions + more

    awaited = talk.awaited
    goes_on = (
        talk.saying is Saying.THINKING and words.unanswered and words.sense is not Sense.COMMAND
    )
    if goes_on:
        awaited = replace(awaited, carried=words.unanswered)
    talk, silenced = _stop_saying(talk, Do.RETRACT if goes_on else Do.STOP)
    early = (
        words.sense in (Sense.QUESTION, Sense.COMPLETE)
        and settings.llm.early_request
        and awaited.early_requests < MAX_EARLY_REQUESTS
    )
    awaited = replace(awaited, early_requests=awaited.early_requests + early)
    text = f"{awaited.carried} {words.text}".strip()
    prepare = Prepare(text, early, words.silence_s, overheard=not awaited.invited)
    wait_s = _silence_that_ends(words.sense, settings) - words.silence_s
    talk = _hear(replace(talk, awaited=awaited), Hearing.ENDING, now + wait_s)
    talk, committed = _commit(talk, now, settings) if wait_s <= 0 else (talk, [])
    return talk, [*actions, *silenced, prepare, *committed]


def _is_a_request(talk: Talk, words: Words) -> bool:
    if talk.awaited.commands_only:
        return words.sense is Sense.COMMAND
    if words.sense is Sense.MURMUR:
        return talk.awaited.answer and talk.saying is Saying.NOTHING
    return words.sense not in (Sense.NOTHING, Sense.ECHO)


def _pass_over(talk: Talk, words: Words, now: float) -> Step:
    if talk.has_the_floor:
        # Where the robot keeps hearing itself, only the wake word and the button interrupt it.
        count = {Sense.ECHO: MAX_FALSE_ALARMS, Sense.MURMUR: 0}.get(words.sense, 1)
        return _stop_hearing(replace(talk, false_alarms=talk.false_alarms + count))
    if words.unclear and talk.awaited.invited:  # the answer is not invited, so it asks only once
        talk, actions = _stop_hearing(talk)
        return _say(talk, Saying.REPLY, now + SAY_WITHIN_S), [*actions, Do.ASK_AGAIN]
    if now < talk.awaited.begin_by:
        return _hear(talk, Hearing.WAITING, talk.awaited.begin_by), [Do.REST]
    return _stop_hearing(talk)


def _silence_that_ends(sense: Sense, settings: Settings) -> float:
    if sense is Sense.COMMAND:
        return 0
    if sense is Sense.QUESTION and "silence_ms" not in settings.conversation.model_fields_set:
        return QUESTION_SILENCE_S
    if sense is Sense.UNFINISHED:
        return max(settings.conversation.patience_ms, settings.conversation.silence_ms) / 1000
    return settings.conversation.silence_ms / 1000


def _commit(talk: Talk, now: float, settings: Settings) -> Step:
    talk = replace(talk, follow_ups=talk.follow_ups + (not talk.awaited.invited))
    talk = _say(talk, Saying.THINKING, now + settings.llm.deadline_s + SAY_WITHIN_S)
    return _hear(talk, Hearing.ASLEEP, math.inf), [Do.REST, Do.COMMIT]


def _time_is_up(talk: Talk, now: float, settings: Settings) -> Step:
    if talk.hearing is Hearing.ENDING:
        return _commit(talk, now, settings)
    endless = talk.hearing is Hearing.SPEECH and talk.awaited.invited
    talk, actions = _stop_hearing(replace(talk, false_alarms=MAX_FALSE_ALARMS))
    return talk, [*actions, Do.GIVE_UP] if endless else actions


def _finished(talk: Talk, finished: Finished, now: float, settings: Settings) -> Step:
    talk = _say(talk, Saying.NOTHING, math.inf)
    window_s = BEGIN_WITHIN_S if finished.asked else settings.conversation.follow_up_s
    cap = settings.conversation.follow_ups + EXTRA_ANSWERS * finished.asked
    if talk.muted or not (finished.listen and window_s and talk.follow_ups < cap):
        return talk, []
    awaited = replace(talk.awaited, begin_by=now + window_s, answer=finished.asked)
    if talk.hearing is not Hearing.ASLEEP:  # the person began over the reply's last moment
        return replace(talk, awaited=awaited), []
    awaited = Awaited(awaited.begin_by, answer=finished.asked)
    return _hear(replace(talk, awaited=awaited), Hearing.WAITING, awaited.begin_by), []
