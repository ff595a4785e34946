"""Which server to ask, if any."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from robot.core.server_key import OPENAI_URL, key_for, model_address
from robot.core.settings.mind import Llm


@dataclass(frozen=True)
class Server:
    url: str
    key: str = field(repr=False)

    @property
    def is_openai(self) -> bool:
        return (urlsplit(self.url).hostname or "").endswith(".openai.com")


def configured_server(settings: Llm) -> Server | None:
    """None with no key and no address: then no model is ever contacted."""
    url = model_address(settings)
    key = key_for("OPENAI_API_KEY", url or OPENAI_URL)
    return Server(url or OPENAI_URL, key) if url or key else None
