from pydantic import Field

from robot.core.section import Section


class MemorySettings(Section):
    """What the robot keeps."""

    record: bool = True
    """Keep a record of conversations. Facts and profiles are kept either way."""
    keep_days: int = Field(0, ge=0, le=36_500)
    """Erase conversations older than this. 0 keeps them for ever."""
    day_first: bool = False
    """true reads 7/3 as the 7th of March; false, as the 3rd of July."""


TABLE = MemorySettings
