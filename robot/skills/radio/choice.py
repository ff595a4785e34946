"""From what was asked for to what will be played."""

from typing import Literal

from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.item import Cue, Song
from robot.skills.radio.player import Player, State

# What the request's own words show it to be. With "unsure", it may not be for the radio at all.
Kind = Literal["station", "music", "song", "unsure"]


def usual(kind: Kind | None, player: Player, catalogue: Catalogue, locale: Locale) -> Cue | None:
    """For a request with no name: what was on last, or else the owner's own."""
    last = player.cue()
    was_a_song = bool(last and isinstance(last.queue[0], Song))
    if kind == "station":
        last = None if was_a_song else last
    elif last and player.state is not State.STOPPED:
        return last
    elif (kind or not last) and (songs := catalogue.songs("", locale)):
        return Cue(songs)
    return last or (Cue(catalogue.stations) if catalogue.stations else None)


def of_the_owners(name: str, kind: Kind | None, catalogue: Catalogue, locale: Locale) -> Cue | None:
    if stations := catalogue.own_stations(name, locale):
        return Cue(stations)
    if kind != "station" and (songs := catalogue.songs(name, locale)):
        return Cue(songs)
    return None


def of_the_directory(name: str, kind: Kind | None, catalogue: Catalogue, locale: Locale) -> Cue:
    if kind == "song":
        key = "no_song" if catalogue.library else "no_folder"
        raise ToolError(locale.say(f"radio.{key}", name=name))
    if not (stations := catalogue.from_directory(name, locale)):
        raise ToolError(locale.say("radio.not_found", name=name))
    return Cue(stations)
