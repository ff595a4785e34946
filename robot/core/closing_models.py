"""What an owner must be told when the settings name a speech model that OpenAI is closing."""

from urllib.parse import urlsplit

from robot.core.settings import Settings

SPEECH_API_CLOSES = (
    "OpenAI's Speech API ends on 2027-01-06, whatever tts.model is, and from then the robot speaks "
    'with its own voice. Set tts.engine = "auto" and remove tts.voice, or point tts.url at a '
    "server of your own."
)
_CLOSING_RECOGNISERS = ("whisper-1", "gpt-4o-")


def is_openai(url: str) -> bool:
    return f".{urlsplit(url).hostname}".endswith(".api.openai.com")


def closing_models(settings: Settings) -> list[str]:
    """Each with its date and its cure. Other servers use the same names, and keep them."""
    tts, stt, notices = settings.tts, settings.stt, []
    if tts.engine == "openai" and is_openai(tts.url):
        notices.append(SPEECH_API_CLOSES)
    if stt.engine == "openai" and is_openai(stt.url) and stt.model.startswith(_CLOSING_RECOGNISERS):
        notices.append(
            f"OpenAI's {stt.model} ends on 2027-02-26, and from then the robot recognises speech "
            'by itself. Set stt.model = "gpt-transcribe".'
        )
    return notices
