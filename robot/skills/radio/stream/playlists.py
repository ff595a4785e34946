"""M3U, PLS and HLS playlists, read as text. Their addresses are as they were written."""

import re
from dataclasses import dataclass

from robot.skills.radio.item import Unplayable

_OPENING = re.compile(rb"(\xef\xbb\xbf)?\s*(#|\[playlist\]|https?://)", re.IGNORECASE)
_TYPES = ("mpegurl", "scpls")


@dataclass(frozen=True)
class Segments:
    """An HLS playlist of pieces of sound."""

    urls: list[str]
    first: int  # the sequence number of urls[0]
    header_url: str  # what fragmented MP4 begins with, or empty
    length_s: float  # of one, at most
    is_whole: bool  # no more will be added


def is_playlist(start: bytes, content_type: str) -> bool:
    return bool(_OPENING.match(start)) or content_type.endswith(_TYPES)


def has_segments(text: str) -> bool:
    return "#EXT-X-TARGETDURATION" in text


def alternatives(text: str) -> list[str]:
    """The streams of a station, in the order to try them."""
    if text.lstrip().lower().startswith("[playlist]"):
        return re.findall(r"(?im)^[ \t]*File\d+[ \t]*=[ \t]*(\S+)", text)
    sound_alone = [line for line in _tagged("MEDIA", text) if "TYPE=AUDIO" in line]
    return [url for line in sound_alone if (url := _uri(line))] + _addresses(text)


def segments(text: str) -> Segments:
    if any("METHOD=NONE" not in key for key in _tagged("KEY", text)):
        raise Unplayable("the stream is encrypted")
    if _tagged("BYTERANGE", text):
        raise Unplayable("HLS by byte ranges is not supported")
    return Segments(
        urls=_addresses(text),
        first=_number("MEDIA-SEQUENCE", text),
        header_url=next(map(_uri, _tagged("MAP", text)), ""),
        length_s=min(max(_number("TARGETDURATION", text), 1), 30),
        is_whole="#EXT-X-ENDLIST" in text,
    )


def _addresses(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]


def _tagged(tag: str, text: str) -> list[str]:
    return re.findall(rf"(?m)^#EXT-X-{tag}:(.*)", text)


def _number(tag: str, text: str) -> int:
    found = re.search(rf"#EXT-X-{tag}: ?([0-9]{{1,20}})", text)
    return int(found[1]) if found else 0


def _uri(attributes: str) -> str:
    found = re.search(r'URI="([^"]*)"', attributes)
    return found[1] if found else ""
