"""The next turn, from its words until it is committed or discarded."""

from dataclasses import replace

from robot.conversation.actions import Prepare
from robot.conversation.tickets import Ticket
from robot.core.offers import Offers
from robot.core.settings import Settings
from robot.core.voices import Voiceprint
from robot.mind.dialogue import Dialogue
from robot.mind.mind import Mind
from robot.mind.turn import Turn
from robot.mind.understanding import Understanding
from robot.mind.utterance import Source, Utterance
from robot.voice import Speech, Vocaliser


class Preparation:
    def __init__(
        self, mind: Mind, dialogue: Dialogue, vocaliser: Vocaliser, settings: Settings
    ) -> None:
        self.understood: Understanding | None = None  # of the words that are being judged
        self.voice: Voiceprint | None = None  # of the latest words
        self._mind = mind
        self._dialogue = dialogue
        self._vocaliser = vocaliser
        self._languages = settings.spoken_languages
        self._prepared: tuple[Turn, Speech] | None = None

    def spoken(self, text: str, source: Source = Source.SPOKEN) -> Utterance:
        return self.in_voice(text, self.voice, source)

    def in_voice(self, text: str, voice: Voiceprint | None, source: Source) -> Utterance:
        utterance = replace(
            self._dialogue.typed(text),
            source=source,
            speaker=voice.name if voice else "",
            voice=voice,
        )
        is_heard = utterance.language in self._languages
        return utterance if is_heard else replace(utterance, language=self._languages[0])

    def nearest(self, heard: str) -> Offers:
        return self._mind.nearest(self._dialogue, heard, self.spoken(heard).language)

    def begin(self, request: Prepare, ticket: Ticket | None) -> None:
        source = Source.OVERHEARD if request.overheard else Source.SPOKEN
        utterance = ticket.utterance if ticket else self.spoken(request.text, source)
        speech = self._vocaliser.begin(language=utterance.language)
        if ticket and not ticket.aloud:
            speech.stop()
        turn = self._mind.begin(
            self._dialogue,
            utterance,
            speech if utterance.language in self._languages else None,  # or it is only shown
            understood=self.understood,
            early=request.early,
            waited_s=request.silence_s,
        )
        self._prepared = turn, speech

    def take(self) -> tuple[Turn, Speech] | None:
        prepared, self._prepared = self._prepared, None
        return prepared

    def discard(self) -> None:
        if prepared := self.take():
            turn, speech = prepared
            turn.cancel()
            speech.stop()
