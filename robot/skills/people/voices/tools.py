"""Learning a voice by talking. The vectors pass through no argument and no result."""

from contextlib import suppress

import numpy as np

from robot.core.answers import Answer
from robot.core.errors import RobotError, ToolError
from robot.core.services import Asker
from robot.core.threads import start_thread
from robot.core.tool import built_in
from robot.core.voices import Voiceprint
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.people.enrolling import checked_name, enrol
from robot.skills.people.store import People
from robot.skills.people.vectors import VOICE, Vector, unit
from robot.skills.people.voices import matching
from robot.skills.people.voices.known import KnownVoices, Lesson

SENTENCES = 3
_SAME_CALLER, _SAME_PERSON, _HARD_TO_TELL = 0.68, 0.72, 0.9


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
    if (vector := fit_to_learn(asker.voice)) is None:
        return Answer({"heard": len(lesson.vectors)}, locale.say("people.too_short"))
    lesson.vectors.append(vector)
    if (heard := len(lesson.vectors)) < SENTENCES:
        return Answer({"heard": heard}, locale.say(f"people.say_{heard}"))
    call = fit_to_learn(voices.end_lesson())
    if call is not None and matching.likeness(call, np.stack(lesson.vectors)) > _SAME_CALLER:
        lesson.vectors.append(call)
    return _keep(lesson, people, asker, locale)


def fit_to_learn(voice: Voiceprint | None) -> Vector | None:
    return voice.vector if voice and voice.speech_s >= matching.SHORTEST_TO_LEARN_S else None


def _keep(lesson: Lesson, people: People, asker: Asker, locale: Locale) -> Answer:
    voice = unit(np.stack(lesson.vectors).mean(axis=0))
    scores = {name: matching.likeness(voice, each) for name, each in people.vectors(VOICE).items()}
    if scores.pop(lesson.name, 1) < _SAME_PERSON:
        raise ToolError(locale.say("people.another_voice", name=lesson.name))
    alike = [name for name, score in scores.items() if score > _HARD_TO_TELL]
    warnings = [locale.say("people.alike", name=name) for name in alike[:1]]
    say = say_sentences(locale, [locale.say("people.learned_voice", name=lesson.name), *warnings])
    undo = enrol(people, lesson.name, VOICE, lesson.vectors, asker.now, locale)
    return Answer({"name": lesson.name}, say, undo=undo)


def _load_quietly(voices: KnownVoices) -> None:
    with suppress(RobotError):  # the lesson tries again, and says so
        voices.load()
