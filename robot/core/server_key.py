"""The language model's address, and which speech servers may share its key."""

from urllib.parse import urlsplit

from robot.core.errors import UsageError
from robot.core.secrets import secret
from robot.core.settings import Settings
from robot.core.settings.mind import Llm

_ADDRESS_NAMES = ("OPENAI_BASE_URL", "OPENAI_API_BASE")  # other programs use either


def model_address(settings: Llm) -> str:
    """Empty if none is given."""
    if settings.base_url:
        return settings.base_url
    given = {name: url for name in _ADDRESS_NAMES if (url := secret(name))}
    for name, url in given.items():
        try:
            Llm(base_url=url)
        except ValueError:
            raise UsageError(f"{name} should start with http:// or https://.") from None
    if len({url.rstrip("/") for url in given.values()}) > 1:
        raise UsageError(
            f"{' and '.join(given)} name different servers. Remove one from .env or the "
            "environment, or set llm.base_url."
        )
    return next(iter(given.values()), "")


def server_key(name: str, url: str, settings: Settings) -> str:
    """The secret `name`. OPENAI_API_KEY serves too, but only for the language model's server."""
    home = model_address(settings.llm) or "https://api.openai.com"
    same_server = urlsplit(home.lower())[:2] == urlsplit(url.lower())[:2]
    return secret(name) or (secret("OPENAI_API_KEY") if same_server else "")
