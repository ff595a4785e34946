from typing import Annotated
from urllib.parse import urlsplit

from pydantic import field_validator

from robot.core.section import OnPage, Section, Trimmed, WebAddress


class HomeSettings(Section):
    """Home Assistant. Needs the secret HOME_TOKEN; see docs/home.md."""

    url: Annotated[WebAddress, OnPage(key="HOME_TOKEN")] = ""
    """Such as "http://homeassistant.local:8123". Empty for off."""
    area: Annotated[Trimmed, OnPage()] = ""
    """The area that the robot stands in, which "the lights" then means."""
    allow_unlocking: bool = False
    """Lets it unlock, open doors, gates, windows and garages, and disarm, each after a yes.
    Anyone within earshot can ask, and can say yes."""

    @field_validator("url")
    @classmethod
    def _without_a_page(cls, url: str) -> str:
        """People paste their browser's address. Home Assistant is never served under a path."""
        return url and "://".join(urlsplit(url)[:2])


TABLE = HomeSettings
