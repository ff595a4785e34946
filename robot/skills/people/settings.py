from pydantic import Field

from robot.core.section import Section


class PeopleSettings(Section):
    """Knowing who is there."""

    greet_every_h: float = Field(0, ge=0, le=168)
    """Greet a known face at most once in this many hours. It uses the camera. 0 for never."""


TABLE = PeopleSettings
