import re
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from robot.core.section import AnyCase, OnPage, Section
from robot.core.settings.sound import Trimmed
from robot.core.settings.speech_server import check_url

WAKE_WORDS = ("hey_jarvis", "okay_nabu", "alexa", "hey_mycroft")
MAX_PHRASES = 20
MAX_PHRASE_CHARS = 60

_SERVERS = {"wyoming": "tcp://my-pc:10300", "openai": "http://my-pc:8000/v1"}


class Wake(Section):
    """What wakes the robot."""

    word: Annotated[Trimmed, OnPage()] = "hey_jarvis"
    """hey_jarvis, okay_nabu, alexa, hey_mycroft, or the .json file of your own microWakeWord
    model; "" for none."""
    phrases: tuple[Trimmed, ...] = Field((), max_length=MAX_PHRASES)
    """Any words, in any supported language. All speech in the room is then recognised, which
    takes more CPU."""
    sensitivity: Annotated[float, OnPage()] = Field(0.5, ge=0, le=1)
    """From 0 to 1. Raise it if the robot misses you; lower it if it wakes by itself."""
    chime: Annotated[bool, OnPage()] = False
    """Play a soft chime on waking."""

    @field_validator("word")
    @classmethod
    def _is_a_model(cls, word: str) -> str:
        if not word or word.lower().endswith(".json"):
            return word
        if (name := re.sub("[ -]", "_", word.lower())) in WAKE_WORDS:
            return name
        raise ValueError(
            f"should be {', '.join(WAKE_WORDS)}, or a microWakeWord model's .json file; "
            "other words go in wake.phrases"
        )

    @field_validator("phrases")
    @classmethod
    def _can_be_said(cls, phrases: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.search(r"[^\W_]", p) and len(p) <= MAX_PHRASE_CHARS for p in phrases):
            raise ValueError(f"should each be a few words, in {MAX_PHRASE_CHARS} letters at most")
        return phrases


class Stt(Section):
    """Speech to text."""

    engine: Annotated[Literal["auto", "vosk", "faster-whisper", "wyoming", "openai"], AnyCase] = (
        "auto"
    )
    """auto is vosk on a Raspberry Pi and faster-whisper elsewhere. wyoming and openai send your
    speech to the server at `url`, and auto takes over if it fails."""
    model: Trimmed = ""
    """A name from `robot models`, a model's folder, or one of the server's models. Empty for the
    language's own, or for the server's default."""
    url: Trimmed = ""
    """Such as "tcp://my-pc:10300" for wyoming, or "http://my-pc:8000/v1" for openai."""

    @property
    def is_remote(self) -> bool:
        return self.engine in _SERVERS

    @model_validator(mode="after")
    def _url_suits_the_engine(self) -> Self:
        if self.is_remote:
            check_url(self.engine, self.url, _SERVERS[self.engine])
        return self
