"""The next turn, from its words until it is committed or discarded."""

from dataclasses import dataclass, replace

from robot.conversation.actions import Prepare
from robot.conversation.tickets import Ticket
from robot.core.offers import Offer, Offers
from robot.core.settings import Settings
from robot.core.voices import Voiceprint
from robot.hearing.signals import Forecast
from robot.language import Locale
from robot.language.sounds import sound_of
from robot.mind.dialogue import Dialogue
from robot.mind.mind import Mind
from robot.mind.turn import Turn
from robot.mind.understanding import Understanding
from robot.mind.utterance import Source, Utterance
from robot.voice import Speech, Vocaliser

_ONE_WORD_SOUNDS = 4


@dataclass(frozen=True)
class _Begun:
    turn: Turn
    speech: Speech
    meaning: object  # all that its reply depends on

    def cancel(self) -> None:
        self.turn.cancel()
        self.speech.stop()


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
        self._foreseen: _Begun | None = None
        self._prepared: _Begun | None = None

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

    def nearest_or_stop(self, heard: str) -> Offers:
        """Over the robot's own sound, which can mangle "stop" past all likeness."""
        offers, language = self.nearest(heard), self.spoken(heard).language
        if heard in offers or len(sound_of(heard, language)) > _ONE_WORD_SOUNDS:
            return offers
        return {**offers, Locale(language).data("hearing")["urgent"]: Offer.PLAIN}

    def foresee(self, forecast: Forecast) -> None:
        self.drop_the_foreseen()
        utterance = self.in_voice(forecast.text, forecast.voice, Source.SPOKEN)
        self._foreseen = self._begin(utterance, Prepare(forecast.text, early=True), aloud=True)

    def begin(self, request: Prepare, ticket: Ticket | None) -> None:
        source = Source.OVERHEARD if request.overheard else Source.SPOKEN
        utterance = ticket.utterance if ticket else self.spoken(request.text, source)
        if self._foreseen and self._foreseen.meaning == self._meaning(utterance):
            self._prepared, self._foreseen = self._foreseen, None
            self._prepared.turn.date_from(request.silence_s)
        else:
            self.drop_the_foreseen()
            self._prepared = self._begin(utterance, request, aloud=not ticket or ticket.aloud)

    def take(self) -> tuple[Turn, Speech] | None:
        prepared, self._prepared = self._prepared, None
        return (prepared.turn, prepared.speech) if prepared else None

    def discard(self) -> None:
        if self._prepared:
            self._prepared.cancel()
        self._prepared = None

    def drop_the_foreseen(self) -> None:
        if self._foreseen:
            self._foreseen.cancel()
        self._foreseen = None

    def _begin(self, utterance: Utterance, request: Prepare, *, aloud: bool) -> _Begun:
        speech = self._vocaliser.begin(language=utterance.language)
        if not aloud:
            speech.stop()
        turn = self._mind.begin(
            self._dialogue,
            utterance,
            speech if utterance.language in self._languages else None,  # or it is only shown
            understood=self.understood,
            early=request.early,
            waited_s=request.silence_s,
        )
        return _Begun(turn, speech, self._meaning(utterance))

    def _meaning(self, utterance: Utterance) -> object:
        """The length of a voiceprint grows with the last syllable, but whose it is must not."""
        voice = utterance.voice and replace(utterance.voice, speech_s=0)
        return replace(utterance, voice=voice), self._dialogue.edition
