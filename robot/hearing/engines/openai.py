"""A server with OpenAI's /audio/transcriptions."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
import soundfile

from hardware.audio import RATE, Samples
from robot.core.closing_models import is_openai
from robot.core.errors import RobotError
from robot.core.server_key import server_key
from robot.core.settings import Settings
from robot.hearing.engines.remote import CONNECT_S, RemoteRecogniser, answer_within_s


class OpenAIRecogniser(RemoteRecogniser):
    def __init__(self, settings: Settings) -> None:
        stt = settings.stt
        self._host = urlsplit(stt.url).hostname
        self._client = openai.OpenAI(
            base_url=stt.url.rstrip("/").removesuffix("/audio/transcriptions"),
            api_key=server_key("STT_API_KEY", stt.url, settings) or "none",
            max_retries=0,
        )
        # Other servers map the old name to their own model.
        model = stt.model or ("gpt-transcribe" if is_openai(stt.url) else "whisper-1")
        self._fields: dict[str, Any] = {"model": model, "response_format": "json"}
        if model.startswith("gpt-transcribe"):
            self._fields["languages"] = settings.spoken_languages
        elif len(settings.spoken_languages) == 1:
            self._fields["language"] = settings.language

    def _ask(self, samples: Samples) -> str:
        sound = BytesIO()
        soundfile.write(sound, samples, RATE, "PCM_16", format="WAV")
        try:
            answer = self._client.audio.transcriptions.create(
                file=("speech.wav", sound.getvalue(), "audio/wav"),
                timeout=httpx2.Timeout(answer_within_s(samples), connect=CONNECT_S),
                **self._fields,
            )
        except openai.APIStatusError as error:
            cure = "STT_API_KEY" if error.status_code in (401, 403) else "stt.url and stt.model"
            raise RobotError(f"{self._host} answered {error.status_code}. Check {cure}.") from None
        except openai.APIConnectionError:
            raise RobotError(
                f"No answer from {self._host}. Check the server and stt.url."
            ) from None
        if not isinstance(text := getattr(answer, "text", None), str):
            raise RobotError(f"{self._host} sent no transcript. Check stt.url.")
        return text
