"""The language model's address, and which key may go to which server.

A key such as OPENAI_API_KEY goes to whichever server the settings name, until the page changes that
address. The page then writes down whose it is, as OPENAI_API_KEY_SERVER, and keeps any other
server's key under a name of that server's own.
"""

import logging
import re
from functools import cache
from hashlib import sha256
from urllib.parse import urlsplit

from robot.core.errors import UsageError
from robot.core.secrets import secret, unhidden
from robot.core.settings import Settings
from robot.core.settings.mind import Llm

log = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
NO_SERVER = "none"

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
    in_use = model_address(settings.llm) or OPENAI_URL
    return secret(name) or stored_key("OPENAI_API_KEY", url, in_use)


def key_for(name: str, url: str) -> str:
    """The key for the server that the settings name. Empty if it has none."""
    key = stored_key(name, url, in_use=url)
    if not key and url != OPENAI_URL and secret(name):
        _say_withheld(name)
    return key


def stored_key(name: str, url: str, in_use: str) -> str:
    """The key for any server, given the one that the settings name."""
    is_its_own = owner(name, in_use) == server_of(url)
    return secret(own_name(name, url)) or (secret(name) if is_its_own else "")


def owner(name: str, in_use: str) -> str:
    """The one server that the secret `name` may go to."""
    return server_of(unhidden(f"{name}_SERVER") or in_use)


def own_name(name: str, url: str) -> str:
    """The hash tells a-b.example from a.b.example, and one port from another."""
    host = re.sub("[^A-Z0-9]+", "_", (urlsplit(url).hostname or "").upper())[:40]
    return f"{name}_FOR_{host}_{sha256(server_of(url).encode()).hexdigest()[:16].upper()}"


def server_of(url: str) -> str:
    """The scheme, host and port."""
    scheme, place = urlsplit(url.lower())[:2]
    return f"{scheme}://{place}" if place else NO_SERVER


@cache
def _say_withheld(name: str) -> None:
    log.info(
        "%s is another server's, and is not sent to this one. If this one needs a key, enter it "
        "under Settings on the page, or remove %s_SERVER from .env.",
        *(name, name),
    )
