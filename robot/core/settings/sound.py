from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from robot.core.section import AnyCase, OnPage, Section
from robot.core.settings.speech_server import check_url

Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]

_SERVERS = {"wyoming": "tcp://my-pc:10200", "openai": "http://my-pc:8880/v1"}


class Tts(Section):
    """Text to speech."""

    engine: Annotated[
        Literal["auto", "piper", "openjtalk", "pyttsx3", "wyoming", "openai"], AnyCase
    ] = "auto"
    """auto is piper for English and openjtalk for Japanese. pyttsx3 takes over if one fails.
    wyoming and openai use the server at `url`."""
    voice: Annotated[Trimmed, OnPage()] = ""
    """A Piper voice, such as "en_GB-cori-high", or your own .onnx or .htsvoice file. For pyttsx3
    or a server, one of its voices. Empty for the engine's own."""
    speed: Annotated[float, OnPage()] = Field(1.0, ge=0.5, le=2)
    """1.2 is a fifth faster."""
    url: Trimmed = ""
    """Such as "tcp://my-pc:10200" for wyoming, or "http://my-pc:8880/v1" for openai."""
    model: Trimmed = ""
    """For openai: your server's model; empty for tts-1. OpenAI's own service ends on 2027-01-06."""

    @property
    def is_remote(self) -> bool:
        return self.engine in _SERVERS

    @model_validator(mode="after")
    def _url_suits_the_engine(self) -> Self:
        if self.is_remote:
            check_url(self.engine, self.url, _SERVERS[self.engine])
        return self


class Audio(Section):
    """The microphone and the speaker."""

    input: Annotated[str, OnPage()] = ""
    """Part of the microphone's name; empty for the default."""
    output: Annotated[str, OnPage()] = ""
    """Part of the speaker's name; empty for the default."""
    channels: int = Field(1, ge=1, le=32)
    """How many channels the microphone has, such as 6 for a ReSpeaker array."""
    channel: int = Field(0, ge=0, le=31)
    """The one to listen to, from 0."""
    buffer_ms: int = Field(40, ge=40, le=200)
    """The speaker's buffer. Raise it if the voice stutters, at the cost of that much delay."""

    @model_validator(mode="after")
    def _has_that_channel(self) -> Self:
        if self.channel >= self.channels:
            raise ValueError("channel counts from 0, so it should be less than channels")
        return self
