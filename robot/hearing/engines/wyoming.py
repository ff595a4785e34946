"""A Wyoming server, such as wyoming-faster-whisper."""

import socket
from typing import Any
from urllib.parse import urlsplit

from hardware.audio import RATE, Samples
from robot.core.errors import RobotError, require_extra
from robot.core.settings import Settings
from robot.hearing.engines.remote import CONNECT_S, RemoteRecogniser, answer_within_s
from robot.hearing.tape import pcm16

_FORM = (RATE, 2, 1)  # rate, bytes a sample, channels


class WyomingRecogniser(RemoteRecogniser):
    def __init__(self, settings: Settings) -> None:
        require_extra("wyoming", "wyoming")
        self._settings = settings

    def _ask(self, samples: Samples) -> str:
        server = urlsplit(self._settings.stt.url)
        try:
            with (
                socket.create_connection((server.hostname, server.port or 0), CONNECT_S) as link,
                link.makefile("rwb") as file,
            ):
                link.settimeout(answer_within_s(samples))
                self._send(samples, file)
                return _transcript(file)
        except OSError as error:
            raise RobotError(
                f"No answer from {server.netloc} ({error}). Check the server and stt.url."
            ) from None

    def _send(self, samples: Samples, file: Any) -> None:
        from wyoming.asr import Transcribe
        from wyoming.audio import AudioChunk, AudioStart, AudioStop
        from wyoming.event import write_event

        main, *others = self._settings.spoken_languages
        request = Transcribe(self._settings.stt.model or None, None if others else main)
        seconds = (samples[at : at + RATE] for at in range(0, len(samples), RATE))
        chunks = (AudioChunk(*_FORM, pcm16(second)) for second in seconds)
        for message in (request, AudioStart(*_FORM), *chunks, AudioStop()):
            write_event(message.event(), file)


def _transcript(file: Any) -> str:
    from wyoming.event import read_event

    while event := read_event(file):
        if event.type == "transcript":
            return str(event.data["text"])
        if event.type == "error":
            raise RobotError(f"It refused ({event.data.get('code')}). Check stt.model.")
    raise ConnectionError("it hung up")
