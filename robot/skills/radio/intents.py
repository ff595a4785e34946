"""Play, pause, stop and skip. A bare "stop" is `control`'s, and reaches music through `Music`."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.radio.catalogue import Catalogue, genre_of, is_called
from robot.skills.radio.choice import Kind
from robot.skills.radio.item import Station
from robot.skills.radio.player import Player, State
from robot.voice.music import Music


def play_anything(match: Match) -> Command | None:
    if not (catalogue := match.services.get(Catalogue)) or match.sounds_like("wondering"):
        return None
    kind = match.get("kind", "music")
    has_songs = catalogue.library and kind == "music"
    has_a_usual = catalogue.stations or has_songs or match.services[Player].session
    if _has_a_speaker(match) and catalogue.directory and not has_a_usual:
        return match.ask("which", "radio.which")
    return call("radio", action="play", kind=kind, minutes=_minutes(match))


def play(match: Match) -> Command | None:
    """After a verb that is used of sound and of little else."""
    if "what" not in match:
        return play_anything(match)
    if _is_a_title(match):
        return _play(match, "song")
    if not (kind := _kind(match)):
        return None
    if kind != "unsure":
        return _play(match, kind)
    if match.fits("what", "sign_of_an_artist"):
        return _play(match, "song")
    if not _has_a_speaker(match):
        return None
    return replace(_play(match, kind), guess=not match.services[Catalogue].library)


def put_on(match: Match) -> Command | None:
    """After a verb that is used of lamps and kettles too."""
    kind = None if match.fits("what", "sign_of_a_device") else _kind(match)
    if kind == "unsure":
        return _play(match, "song") if _is_a_title(match) else None
    return _play(match, kind) if kind else None


def ask_for(match: Match) -> Command | None:
    """With a verb that is used of anything, so only a station of the owner's counts."""
    if not (_kind(match) and match.services[Catalogue].own_stations(match["what"], match.locale)):
        return None
    return replace(_play(match, "station"), guess=True)


def put_on_the_owners(match: Match) -> Command | None:
    """かけて is said of locks and sauces too, so a bare name counts only where there are songs."""
    catalogue = match.services.get(Catalogue)
    return play(match) if catalogue and catalogue.library else None


def tune(match: Match) -> Command | None:
    return _play(match, "station") if _kind(match) else None


def which(match: Match) -> Command | None:
    return _play(match, "station")


def steer(match: Match) -> Command | None:
    """The radio or the music was named."""
    if Player not in match.services:
        return None
    return call("radio", action=match.get("action", "stop"), minutes=_minutes(match))


def stop_by_name(match: Match) -> Command | None:
    if _state(match) is State.STOPPED or match.fits("what", "vague"):
        return None
    item = match.services[Player].session.item
    is_on = isinstance(item, Station) and is_called(item, match["what"], match.locale)
    return steer(match) if is_on else None


def steer_the_sleep(match: Match) -> Command | None:
    """With no sleep timer of ours, it may be a timer of that name."""
    player: Player | None = match.services.get(Player)
    return steer(match) if player and player.stops_in_s else None


def skip(match: Match) -> Command | None:
    return call("radio", action="next") if Player in match.services else None


def steer_it(match: Match) -> Command | None:
    """A bare "pause" or "next" is ours only while something is on."""
    pointless_in = {"play": State.PLAYING, "pause": State.PAUSED}.get(match.get("action"))
    return None if _state(match) in (State.STOPPED, pointless_in) else steer(match)


def tell(match: Match) -> Command | None:
    return call("radio", action="status") if Player in match.services else None


def tell_of_it(match: Match) -> Command | None:
    return tell(match) if _state(match) is not State.STOPPED else None


def _play(match: Match, kind: Kind) -> Command:
    return call("radio", action="play", name=match["what"], kind=kind, minutes=_minutes(match))


def _is_a_title(match: Match) -> bool:
    """The owner's "Back in Black" or "Radio Ga Ga" is a song, whatever its words suggest."""
    catalogue, name, locale = match.services.get(Catalogue), match["what"], match.locale
    if not (catalogue and catalogue.has_song(name)) or match.fits("what", "vague"):
        return False
    return not (catalogue.directory and genre_of(name, locale))


def _kind(match: Match) -> Kind | None:
    """None if it is not for the radio, or says more than can be done."""
    if not (catalogue := match.services.get(Catalogue)) or match.fits("what", "unread"):
        return None
    name, locale = match["what"], match.locale
    if match.sounds_like("wondering"):
        return None
    if not match.fits("what", "vague") and catalogue.own_stations(name, locale):
        return "station"
    if match.fits("what", "not_sound") or match.fits("what", "vague"):
        return None
    if match.fits("what", "sign_of_a_station"):
        return "station"
    if genre_of(name, locale):
        return "music"
    if match.fits("what", "sign_of_a_song"):
        return "song"
    return "music" if match.fits("what", "sign_of_music") else "unsure"


def _minutes(match: Match) -> float | None:
    return float(match["duration"]) / 60 if "duration" in match else None


def _state(match: Match) -> State:
    player: Player | None = match.services.get(Player)
    return player.state if player else State.STOPPED


def _has_a_speaker(match: Match) -> bool:
    return Music in match.services and bool(match.services[Music].can_play)
