"""Learning a voice by talking. The vectors pass through no argument and no result."""

from contextlib import suppress

import numpy as np

from robot.core.answers import Answer
from robot.core.errors import RobotError, ToolError
from robot.core.services import Asker
from robot.core.threads import start_thread
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.people.enrolling import checked_name, enrol
from robot.skills.people.store import People
from robot.skills.people.vectors import VOICE
from robot.skills.people.voices import matching
from robot.skills.people.voices.known import KnownVoices, Lesson

SENTENCES = 3
_SAME_CALLER = 0.68


@built_in(stores=True, trivial=True, for_model=False)
def learn_voice(
    voices: KnownVoices, people: People, asker: Asker, locale: Locale, name: str = ""
) -> Answer:
    """Begin to learn the speaker's voice. With no name yet, only get ready."""
    if not asker.overheard:
        voices.keep_the_call()
    if not name:
        start_thread(_load_quietly, voices)
        return Answer({}, locale.say("people.your_name"))
    name = people.find(name) or checked_name(name, locale)
    try:
        voices.begin_lesson(name)
    except RobotError as error:
        raise ToolError(locale.say("people.no_model", model=VOICE.model)) from error
    return Answer({"name": name}, locale.say("people.say_0", name=name))


@built_in(stores=True, trivial=True, for_model=False)
def hear_voice(voices: KnownVoices, people: People, asker: Asker, locale: Locale) -> Answer:
    """Take what was just said as one of the sentences to learn from."""
    if not (lesson := voices.lesson):
        raise ToolError(locale.say("people.no_lesson"))
    if not asker.voice or (sample := voices.latest_sample()) is None:
        return Answer({"heard": len(lesson.vectors)}, locale.say("people.too_short"))
    lesson.vectors.append(sample)
    if len(lesson.vectors) < SENTENCES:
        return Answer({"heard": len(lesson.vectors)}, prompt(lesson, locale))
    call = voices.end_lesson()
    if not matching.are_one_voice(lesson.vectors):
        raise ToolError(locale.say("people.several_voices"))
    if call is not None and matching.resemblance([call], np.stack(lesson.vectors)) > _SAME_CALLER:
        lesson.vectors.append(call)
    return _keep(lesson, people, asker, locale)


def prompt(lesson: Lesson, locale: Locale) -> str:
    return locale.say(f"people.say_{len(lesson.vectors)}", name=lesson.name)


def _keep(lesson: Lesson, people: People, asker: Asker, locale: Locale) -> Answer:
    name, samples, household = lesson.name, lesson.vectors, people.vectors(VOICE)
    if name in household and matching.is_anothers(samples, household[name]):
        raise ToolError(locale.say("people.another_voice", name=name))
    sentences = [locale.say("people.learned_voice", name=name)]
    if alike := matching.sounds_like(samples, name, household):
        sentences.append(locale.say("people.alike", name=alike))
    undo = enrol(people, name, VOICE, samples, asker.now, locale)
    return Answer({"name": name}, say_sentences(locale, sentences), undo=undo)


def _load_quietly(voices: KnownVoices) -> None:
    with suppress(RobotError):  # the lesson tries again, and says so
        voices.load()
