from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from robot.core.section import Section, Trimmed, WebAddress


def _whole_path(folder: str) -> str:
    if folder and not (folder.startswith("~/") or Path(folder).is_absolute()):
        raise ValueError("should be a whole path, starting with / or ~/")
    return folder


def _given(address: str) -> str:
    if not address:
        raise ValueError("should be an address that starts with http:// or https://")
    return address


class RadioSettings(Section):
    """Internet radio and your own music. Nothing is sent until you ask for a station."""

    stations: dict[Trimmed, Annotated[WebAddress, AfterValidator(_given)]] = Field(default={})
    """Your own, which come first. Leave this line out, and list them in a table [radio.stations],
    as in "Radio 4" = "https://example.org/radio4.m3u8"."""
    folder: Annotated[Trimmed, AfterValidator(_whole_path)] = ""
    """Your music, such as "~/Music"."""
    directory_url: WebAddress = "https://all.api.radio-browser.info"
    """The radio-browser server that is asked for any other station. If empty, none is asked."""


TABLE = RadioSettings
