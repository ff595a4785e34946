"""A server with OpenAI's /audio/speech."""

import json
import wave
from collections.abc import Iterator
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from hardware.audio.blocks import Clip
from robot.core.closing_models import SPEECH_API_CLOSES, is_openai
from robot.core.errors import RobotError
from robot.core.server_key import server_key
from robot.core.settings import Settings
from robot.voice.engines.pcm import SERVER_S, clips

_CHUNK_BYTES = 16_384


class Synthesiser:
    def __init__(self, settings: Settings, voice: str) -> None:
        tts = settings.tts
        self._url = tts.url.rstrip("/").removesuffix("/audio/speech") + "/audio/speech"
        self._key = server_key("TTS_API_KEY", tts.url, settings)
        self._fields = {
            "model": tts.model or "tts-1",  # other servers map this name to their own model
            "voice": voice or "alloy",
            "speed": tts.speed,
            "response_format": "wav",  # bare PCM does not tell its rate, and servers differ
        }

    def __call__(self, words: str) -> Iterator[Clip]:
        body = json.dumps(self._fields | {"input": words}).encode()
        request = Request(self._url, body, {"Content-Type": "application/json"})
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        host = urlsplit(self._url).hostname
        try:
            with urlopen(request, timeout=SERVER_S) as response, wave.open(response, "rb") as head:
                chunks = iter(lambda: response.read1(_CHUNK_BYTES), b"")
                yield from clips(
                    chunks, head.getframerate(), head.getsampwidth(), head.getnchannels()
                )
                if response.length:
                    raise ConnectionError("it hung up")
        except HTTPError as error:
            error.close()
            raise RobotError(f"{host} answered {error.code}. {self._cure(error.code)}") from None
        except (wave.Error, EOFError):
            raise RobotError(f"{host} sent no 16-bit WAV sound. Check tts.url.") from None
        except (OSError, HTTPException) as error:
            raise RobotError(
                f"No answer from {host} ({error}). Check the server and tts.url."
            ) from None

    def _cure(self, status: int) -> str:
        suspects = "its key" if status in (401, 403) else "tts.url, tts.model and tts.voice"
        check = f"Check {suspects}."
        return f"{SPEECH_API_CLOSES} Before that day: {check}" if is_openai(self._url) else check
