"""What "cancel it" takes back: an entry, another skill's change, or only a sound."""

from datetime import timedelta

from robot.core.changes import Change, Changes
from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.wording import say_sentences
from robot.skills.timers.intents.choosing import ids_just_mentioned
from robot.skills.timers.intents.parts import given
from robot.skills.timers.intents.schedule import cancel, is_over_a_ring
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.undoing import Unsetting
from robot.voice.music import Music

RECENT = timedelta(minutes=5)

_ADJUSTING = ("extend_timer", "pause_timers", "rename_timer")


def cancel_it(match: Match) -> Command | None:
    ids = ids_just_mentioned(match)
    if ids and not match.waiting and _means_the_adjustment(match):
        return call("undo")
    try:
        if Schedule in match.services and is_over_a_ring(match):
            return call("control", action="stop")
    except RobotError:
        return match.reply("timers.broken")
    if match.waiting:
        return match.reply("timers.never_mind")
    return _cancel_mentioned(match, ids) if ids else _take_back_a_change(match)


def _means_the_adjustment(match: Match) -> bool:
    """As in "add five minutes... cancel that"."""
    last = match.previous[-1]
    return "it" not in match and last.name in _ADJUSTING and not last.arguments.get("restart")


def _cancel_mentioned(match: Match, ids: tuple[int, ...]) -> Command:
    last, asked = match.previous[-1], given(match, ("among", ids))
    if "it" not in match and last.name == "set_reminder" and "id" in last.arguments:
        asked = given(asked, ("unsure", True))  # it may be only the change that is unwanted
    return cancel(asked) or match.reply("timers.no_such")


def _take_back_a_change(match: Match) -> Command:
    changes = _recent_changes(match)
    last_exchange = match.services[Asker].last_exchange
    if changes and last_exchange and changes[0].time >= last_exchange:
        return call("undo")
    if _is_over_a_sound(match):
        return call("control", action="stop")
    if not changes:
        return match.reply("timers.nothing_to_cancel")
    if all(isinstance(change.undo, Unsetting) for change in changes):
        return call("undo")
    said = say_sentences(match.locale, [change.said for change in reversed(changes)])
    return match.confirm(match.locale.say("timers.ask_undo", said=said), call("undo"))


def _recent_changes(match: Match) -> list[Change]:
    """None after a cancellation or an undo, which a second "cancel it" only repeats."""
    repeats = match.previous and match.previous[-1].name in ("cancel_timers", "undo")
    if repeats or Changes not in match.services:
        return []
    return [c for c in match.services[Changes].latest() if abs(match.now - c.time) < RECENT]


def _is_over_a_sound(match: Match) -> bool:
    music: Music | None = match.services.get(Music)
    return bool(music and (music.speech_was_cut or music.is_playing))
