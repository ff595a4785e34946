"""The one tool, which the model, the sentences and the panel all call."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Annotated, Literal

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, Json, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker, Voice
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_duration, say_sentences
from robot.skills.radio import choice
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.choice import Kind
from robot.skills.radio.item import Cue, Item, Song
from robot.skills.radio.names import tidy
from robot.skills.radio.player import Player, State
from robot.voice.music import Music

LONGEST_SLEEP = timedelta(hours=24)

_STEPS = {"next": 1, "previous": -1}


@built_in(announce=True, trivial=True)
def radio(
    player: Player,
    catalogue: Catalogue,
    music: Music,
    voice: Voice,
    asker: Asker,
    locale: Locale,
    action: Literal["play", "pause", "stop", "next", "previous", "status", "keep_on"],
    name: str = "",
    minutes: float | None = None,
    kind: Annotated[Kind | None, SkipJsonSchema()] = None,
) -> Answer:
    """Radio and music.

    Args:
        name: Station, genre, artist, album or song.
        minutes: Stop after.
    """
    if minutes and not 0 < 60 * minutes <= LONGEST_SLEEP.total_seconds():
        raise ToolError(locale.say("radio.sleep_range"))
    if action == "play":
        if not music.can_play:
            raise ToolError(locale.say("radio.no_speaker"))
        cue = _chosen(tidy(name), kind, player, catalogue, asker, locale)
        say = _play(cue, player, music, voice, locale)
    elif player.state is State.STOPPED:
        return Answer(status(player), locale.say("radio.nothing"))
    elif action in _STEPS:
        if not (stepped := player.cue(_STEPS[action])):
            raise ToolError(locale.say(f"radio.no_{action}"))
        say = _play(stepped, player, music, voice, locale)
    elif action == "status":
        say = say_sentences(locale, [_say_status(player, locale), _say_sleep(player, locale)])
    elif action == "keep_on":
        say = "" if minutes else _sleep_after(None, player, locale)
    else:
        say = "" if minutes else _halt(action, player, locale)
    if not minutes:
        return Answer(status(player), say)
    undo = partial(_sleep_after, player.stops_in_s, player, locale)
    say = say_sentences(locale, [say, _sleep_after(60 * minutes, player, locale)])
    return Answer(status(player), say, undo=undo)


def status(player: Player) -> Json:
    if player.state is State.STOPPED or not (session := player.session):
        return {"state": State.STOPPED}
    item = session.item
    detail = item.artist if isinstance(item, Song) else session.title
    return {"state": player.state, "name": item.name, "detail": detail}


def _chosen(
    name: str, kind: Kind | None, player: Player, catalogue: Catalogue, asker: Asker, locale: Locale
) -> Cue:
    if not name:
        if not (cue := choice.usual(kind, player, catalogue, locale)):
            raise ToolError(locale.say("radio.nothing_to_play"))
        return cue
    if cue := choice.of_the_owners(name, kind, catalogue, locale):
        return cue
    if kind == "unsure" and catalogue.directory and not asker.confirmed:
        raise NeedsYes(locale.say("radio.shall_i_search", name=name))
    return choice.of_the_directory(name, kind, catalogue, locale)


def _play(cue: Cue, player: Player, music: Music, voice: Voice, locale: Locale) -> str:
    def report(item: Item) -> None:
        with suppress(ToolError):  # too many announcements are waiting; the log has it
            has_sounded = player.session and player.session.has_sounded
            key = "radio.lost" if has_sounded else "radio.cannot_play"
            voice.say(locale.say(key, name=item.name))

    session = player.play(cue, music, report)
    if session.has_sounded:
        return locale.say("radio.playing", name=_say_item(session.item, locale))
    if session.has_failed or session.is_over:
        raise ToolError(locale.say("radio.cannot_play", name=cue.queue[cue.at].name))
    return locale.say("radio.connecting", name=session.item.name)


def _halt(action: str, player: Player, locale: Locale) -> str:
    if action == "pause":
        player.pause()
        return locale.say("radio.paused")
    player.stop()
    return locale.say("radio.stopped")


def _sleep_after(seconds: float | None, player: Player, locale: Locale) -> str:
    player.stop_after(seconds)
    if player.state is State.STOPPED:
        return locale.say("radio.nothing")
    return _say_sleep(player, locale) or locale.say("radio.will_not_stop")


def _say_sleep(player: Player, locale: Locale) -> str:
    if not (left_s := player.stops_in_s):
        return ""
    about_s = 60 * round(left_s / 60) if left_s > 120 else max(round(left_s), 1)
    return locale.say("radio.will_stop", duration=say_duration(locale, about_s))


def _say_status(player: Player, locale: Locale) -> str:
    assert player.session
    name, title = _say_item(player.session.item, locale), player.session.title
    if player.state is State.PAUSED:
        return locale.say("radio.is_paused", name=name)
    return locale.say("radio.title_on" if title else "radio.this_is", name=name, title=title)


def _say_item(item: Item, locale: Locale) -> str:
    if isinstance(item, Song) and item.artist:
        return locale.say("radio.song_by", title=item.name, artist=item.artist)
    return item.name
