"""Who woke the robot, and whether speech with no wake word belongs to their conversation."""

from dataclasses import replace

from robot.core.voices import Voiceprint, Voices
from robot.hearing.signals import Transcript


class Caller:
    def __init__(self, voices: Voices | None) -> None:
        self._voices = voices
        self._voice: Voiceprint | None = None

    def forget(self) -> None:
        """What comes next answers no spoken call: it follows a ring, say, or typed words."""
        self._voice = None

    def screen(self, transcript: Transcript, *, invited: bool) -> Transcript:
        """An outsider's words are left out, as if they had been noise."""
        if invited or transcript.addressed:
            self._voice = transcript.voice
        elif self._voices and self._voice and transcript.voice:
            voice = self._voices.following(transcript.voice, self._voice)
            return replace(transcript, voice=voice, text=transcript.text if voice else "")
        return transcript
