"""Starting a timer."""

import re
from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.moments import seconds_said
from robot.language.grammar.durations import seconds_like
from robot.skills.timers.intents.parts import each_timer, together, whole_label
from robot.skills.timers.intents.whose import for_whom


def start_timer(match: Match, reminder: bool = False) -> Command | None:
    if match.sounds_like("is_a_statement"):
        return None
    return together(match, [_start(part, reminder) for part in each_timer(match)])


how_long = start_timer


def start_timer_instead(match: Match) -> Command | None:
    """Straight after a timer for thirty, "for twenty minutes, not thirty" corrects that one."""
    last = match.just_called("set_timer")
    lengths = (match["unsaid"], seconds_like(match["unsaid"], match["duration"]))
    if not last or "id" not in last.result or last.arguments["seconds"] not in lengths:
        return start_timer(match)
    if match.get("label") not in (None, last.arguments.get("label")):
        return start_timer(match)
    return call("extend_timer", seconds=match["duration"], id=last.result["id"], restart=True)


def start_timer_loosely(match: Match) -> Command | None:
    """Amid words that were not read, so long as none of them could change the meaning."""
    words = match.locale.of(match.skill)
    if match.sounds_like("only_talks_of_one"):
        return None
    asides = [re.sub(words["goes_without_saying"], " ", aside) for aside in match.each("aside")]
    if any(re.search(words["changes_the_meaning"], aside) for aside in asides):
        return None
    if "typo" in match and not match.fits("typo", "misspelt_minutes"):
        return None
    command = start_timer(match)
    return command and replace(command, guess=True)


def ask_how_long(match: Match) -> Command | None:
    if match.fits("label", "unread"):
        return None
    return match.ask("how_long", "timers.how_long")


def _start(match: Match, reminder: bool) -> Command | None:
    if not reminder and match.fits("label", "alters_a_timer"):
        return None
    if (seconds := seconds_said(match)) is None or match.fits("label", "unread"):
        return ask_how_long(match)
    command = call(
        "set_timer",
        seconds=seconds,
        label=whole_label(match),
        reminder=reminder or None,
        owner=for_whom(match),
    )
    return replace(command, open_ended=seconds % 3600 == 0)  # "an hour... and a half"
