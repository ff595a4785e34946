import re
from typing import Annotated

from pydantic import Field, field_validator

from robot.core.section import AnyCase, Section


class Web(Section):
    """The page and its API."""

    enabled: bool = True
    """Serve the page while the robot runs."""
    host: Annotated[str, AnyCase] = "127.0.0.1"
    """0.0.0.0 opens it to your network. Any address but loopback needs WEB_TOKEN in .env."""
    port: int = Field(8765, ge=0, le=65535)
    """0 takes any free port."""

    @field_validator("host")
    @classmethod
    def _is_an_address(cls, host: str) -> str:
        if not re.fullmatch(r"[a-z0-9._-]+|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*", host):
            raise ValueError('should be an address alone, such as "127.0.0.1" or "0.0.0.0"')
        return host
