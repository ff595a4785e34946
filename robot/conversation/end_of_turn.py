"""The machine's steps from recognised words to the commit of a turn."""

import math
from dataclasses import replace

from robot.conversation.actions import Action, Do, Foresee, Prepare
from robot.conversation.inputs import Asking, Sense, Words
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
from robot.conversation.state import Hearing, Saying, Talk
from robot.core.settings import Settings

QUESTION_SILENCE_S = 0.5
MAX_EARLY_REQUESTS = 3


def foresee(talk: Talk, asking: Asking, settings: Settings) -> Step:
    """Only after a call, and it leaves one early request for the words that were really said."""
    count = talk.awaited.early_requests + 1
    is_wanted = settings.llm.early_request and talk.awaited.invited and not talk.has_the_floor
    if not (is_wanted and talk.awaits_words and count < MAX_EARLY_REQUESTS):
        return talk, []
    awaited = replace(talk.awaited, early_requests=count)
    return replace(talk, awaited=awaited), [Foresee(asking.forecast)]


def recognised(talk: Talk, words: Words, now: float, settings: Settings) -> Step:
    actions: list[Action] = []
    if words.addressed:
        talk, actions = silence(talk)
        awaited = replace(talk.awaited, invited=True, commands_only=False, carried="")
        talk = replace(talk, awaited=replace(awaited, begin_by=now + BEGIN_WITHIN_S), follow_ups=0)
    if words.sense is Sense.HUSH:
        talk, hushed = stop_ringing(talk, Do.HUSH)
        talk, deafened = stop_hearing(talk)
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
    talk, silenced = stop_saying(talk, Do.RETRACT if goes_on else Do.STOP)
    early = (
        words.sense in (Sense.QUESTION, Sense.COMPLETE)
        and settings.llm.early_request
        and awaited.early_requests < MAX_EARLY_REQUESTS
    )
    awaited = replace(awaited, early_requests=awaited.early_requests + early)
    text = f"{awaited.carried} {words.text}".strip()
    prepare = Prepare(text, early, words.silence_s, overheard=not awaited.invited)
    wait_s = _silence_that_ends(words.sense, settings) - words.silence_s
    talk = hear(replace(talk, awaited=awaited), Hearing.ENDING, now + wait_s)
    talk, committed = commit(talk, now, settings) if wait_s <= 0 else (talk, [])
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
        return stop_hearing(replace(talk, false_alarms=talk.false_alarms + count))
    if words.unclear and talk.awaited.invited:  # the answer is not invited, so it asks only once
        talk, actions = stop_hearing(talk)
        return say(talk, Saying.REPLY, now + SAY_WITHIN_S), [*actions, Do.ASK_AGAIN]
    if now < talk.awaited.begin_by:
        return hear(talk, Hearing.WAITING, talk.awaited.begin_by), [Do.REST]
    return stop_hearing(talk)


def _silence_that_ends(sense: Sense, settings: Settings) -> float:
    if sense is Sense.COMMAND:
        return 0
    if sense is Sense.QUESTION and "silence_ms" not in settings.conversation.model_fields_set:
        return QUESTION_SILENCE_S
    if sense is Sense.UNFINISHED:
        return max(settings.conversation.patience_ms, settings.conversation.silence_ms) / 1000
    return settings.conversation.silence_ms / 1000


def commit(talk: Talk, now: float, settings: Settings) -> Step:
    talk = replace(talk, follow_ups=talk.follow_ups + (not talk.awaited.invited))
    talk = say(talk, Saying.THINKING, now + settings.llm.deadline_s + SAY_WITHIN_S)
    return hear(talk, Hearing.ASLEEP, math.inf), [Do.REST, Do.COMMIT]
