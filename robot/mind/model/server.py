"""Which server to ask, if any."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from robot.core.secrets import secret
from robot.core.server_key import model_address
from robot.core.settings.mind import Llm

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Server:
    url: str
    key: str = field(repr=False)

    @property
    def is_openai(self) -> bool:
        return (urlsplit(self.url).hostname or "").endswith(".openai.com")


def configured_server(settings: Llm) -> Server | None:
    """None with no key and no address: then no model is ever contacted."""
    url, key = model_address(settings), secret("OPENAI_API_KEY")
    return Server(url or OPENAI_URL, key) if url or key else None
