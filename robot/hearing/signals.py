"""What the ear reports. Times are seconds on the sample clock: the audio fed so far."""

from dataclasses import dataclass

from robot.core.voices import Voiceprint


@dataclass(frozen=True)
class Woke:
    """The wake model fired, or a wake phrase was found in a transcript."""

    at: float
    since: float  # where the speech that holds it begins


@dataclass(frozen=True)
class SpeechStarted:
    at: float


@dataclass(frozen=True)
class SpeechStopped:
    """Sent at the first short silence, so the person may well go on."""

    at: float


@dataclass(frozen=True)
class Transcript:
    since: float
    until: float  # the `at` of a SpeechStopped
    text: str  # empty for noise, a bare wake word or a failed engine
    addressed: bool  # the wake word or phrase was there; `text` is what followed it
    unclear: bool = False  # somebody spoke, but no words could be made out
    voice: Voiceprint | None = None


@dataclass(frozen=True)
class Forecast:
    """What the transcript will be, unless the person goes on."""

    text: str
    voice: Voiceprint | None = None


Signal = Woke | SpeechStarted | SpeechStopped | Forecast | Transcript
