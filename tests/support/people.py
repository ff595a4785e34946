"""Two synthetic people, and a desk at which they speak. The words are given, the voice is heard."""

from datetime import UTC, datetime
from functools import cache

import soundfile

from robot.conversation.state import Hearing
from robot.core.events import TurnFinished
from robot.core.voices import Voices
from robot.hearing.signals import SpeechStopped, Transcript
from robot.models import fetch
from robot.skills.people.store import People
from robot.skills.people.vectors import VOICE
from robot.skills.people.voices.encoder import Encoder
from tests.support.speech import RATE, spoken

JOHN, LINDA = "en_US-john-medium", "en_US-ljspeech-medium"
SENTENCES = [
    "The yellow boat drifted slowly under the old bridge.",
    "My neighbour grows juicy peaches behind her garage.",
    "Five cheerful children were singing on the way home.",
]
CALL = "Hey Jarvis, learn my voice."
REQUEST = "Hey Jarvis, where are my glasses?"


def clip(voice, text=REQUEST):
    return spoken(text, voice=voice)


def saved(path, samples):
    soundfile.write(path, samples, RATE)
    return path


@cache
def _vectors(voice):
    encoder = Encoder(fetch(VOICE.model, progress=False))
    return [encoder.sample(clip(voice, text)) for text in (CALL, *SENTENCES)]


def enrol(services, name, voice):
    services[People].add(name, VOICE, _vectors(voice), datetime.now(UTC))


async def say(desk, text, sound, *, wake=True):
    """At a desk with no loudspeaker. Gives the turn, or None if the words were ignored."""
    voice = desk.robot.services[Voices].listen(sound)()
    with desk.robot.events.subscribe() as events:
        desk.begin_speaking(wake=wake)
        now = desk.clock.monotonic()
        desk.conversation.hear(SpeechStopped(now))
        desk.conversation.hear(Transcript(now, now, text, addressed=wake, voice=voice))
        await desk.conversation.settled()
        if desk.conversation.talk.hearing is Hearing.ENDING:
            await desk.until(lambda: desk.conversation.talk.hearing is not Hearing.ENDING)
            await desk.conversation.settled()
        published = [events.get_nowait() for _ in range(events.qsize())]
    return next((event for event in published if isinstance(event, TurnFinished)), None)
